#include "frame.glsl"
#include "air.glsl"
#include "light.glsl"
#include "placed.glsl"

out vec3 v_shadow;
#if PER_PIXEL || BUBBLE
out vec3 v_position;
#endif
#if PER_PIXEL
centroid out vec4 v_normal;  // and the lift
centroid out vec4 v_colour;
centroid out vec3 v_glow;
#else
out vec3 v_shaded;  // as displayed,
out vec3 v_sunned;  // and what the sun adds to that
#if CLEAR
out float v_opacity;
#endif
#endif
#if TEXTURED
out vec2 v_uv;
#endif
#if PROP
flat out vec4 v_tint;
flat out vec4 v_style;
#endif

const vec3 STRAW = vec3(1.25, 0.78, 0.3);

void main() {
    vec3 point = placed_position(), facing = placed_normal();
    vec3 albedo = colour.rgb * colour.rgb;
    albedo = mix(albedo, STRAW * (0.05 + 0.6 * dot(albedo, vec3(0.3, 0.55, 0.15))), 0.85 * thirst());
    vec3 shine = glow.rgb * glow.rgb * mix(1.0, 1.3 * darkness * darkness * powered(point), glow.a);
    albedo *= 1.0 - 0.7 * glow.a * darkness;  // a pane that is lit, or that should be
#if PROP
    float lift = 2.0;
    v_tint = tint;
    v_style = style;
#else
    float lift = tint.w > 0.0 ? -1.0 : max(point.y - placement[1].w, 0.0);
    albedo *= tint.rgb;
#endif

#if PER_PIXEL
    v_normal = vec4(facing, lift);
    v_colour = vec4(albedo, colour.a);
    v_glow = shine;
#else
    vec3 shaded = albedo * ambient_on(point, facing, lift) + shine;
    vec4 haze = haze_before(point);
    v_shaded = mix(displayed(shaded), haze.rgb, haze.a);
    v_sunned = mix(displayed(shaded + albedo * sun_on(point, facing)), haze.rgb, haze.a) - v_shaded;
#if CLEAR
    v_opacity = colour.a;
#endif
#endif
#if PER_PIXEL || BUBBLE
    v_position = point;
#endif
#if TEXTURED
    v_uv = uv;
#endif
#if MIRRORED
    gl_ClipDistance[0] = point.y - water_level + 0.05;
#endif
    v_shadow = in_shadow_map(point, facing);
    gl_Position = view_projection * vec4(point, 1.0);
}
