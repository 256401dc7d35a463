// What surface.vert hands to surface.frag. QUALITY is 0 to shade each vertex, 1 to do that but find the
// shadows at each pixel, and 2 to shade each pixel.

centroid PASSED vec4 v_colour;  // as displayed, in the shade if the pixel finds its shadow; at 2, the albedo
#if QUALITY > 0
PASSED vec3 v_shadow;
centroid PASSED vec3 v_extra;  // what the sun adds; at 2, what the surface gives off
#endif
#if QUALITY == 2
PASSED vec3 v_position;
centroid PASSED vec4 v_normal;  // and the lift
#endif
#if TEXTURED
PASSED vec4 v_uv;
#endif
#if PROP
PASSED float v_beam;  // metres above the scanner's beam
#if QUALITY == 2
flat PASSED vec4 v_tint;
flat PASSED float v_unlit;
#endif
#endif
