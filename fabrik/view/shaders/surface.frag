#define PASSED in
#include "frame.glsl"
#include "air.glsl"
#include "light.glsl"
#include "shadow.glsl"
#include "soft_shadow.glsl"
#include "surface.glsl"

uniform sampler2D base_texture;
uniform sampler2D glow_texture;
uniform float cutoff;

out vec4 fragment;

void main() {
    fragment = v_colour;
#if QUALITY == 1
    fragment.rgb += v_extra * textureLod(shadows, v_shadow, 0.0);
#elif QUALITY == 2
    Spot spot = Spot(v_position, normalize(v_normal.xyz), v_normal.w, v_colour.rgb, v_extra);
    float sunned = softly_sunlit(v_shadow);
#if TEXTURED
    vec4 texel = texture(base_texture, v_uv.xy);
    spot.albedo *= texel.rgb;
    spot.shine *= texture(glow_texture, v_uv.zw).rgb;
    fragment.a *= texel.a;
    if (fragment.a < cutoff) discard;
#endif
#if PROP
    fragment.rgb = prop_seen(spot, sunned, v_tint, v_unlit);
#else
    fragment.rgb = scenery_seen(spot, sunned);
#endif
#endif
#if PROP
    fragment.rgb = mix(fragment.rgb, vec3(0.9, 1.0, 1.0), clamp(1.25 - abs(v_beam) * 25.0, 0.0, 1.0));
#endif
#if !CLEAR
    fragment.a = 1.0;
#endif
}
