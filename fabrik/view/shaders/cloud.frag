#include "frame.glsl"
#include "air.glsl"

centroid in vec3 v_colour;
#if BUBBLE
in vec3 v_position;
#endif

out vec4 fragment;

void main() {
    fragment = vec4(v_colour, 1.0);
#if BUBBLE
    fragment.rgb = mix(v_colour, shroud.rgb, shroud_before(v_position));
#endif
}
