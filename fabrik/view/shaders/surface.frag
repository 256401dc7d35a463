#include "frame.glsl"
#include "air.glsl"
#include "light.glsl"
#include "shadow.glsl"

in vec3 v_shadow;
#if PER_PIXEL || BUBBLE
in vec3 v_position;
#endif
#if PER_PIXEL
centroid in vec4 v_normal;
centroid in vec4 v_colour;
centroid in vec3 v_glow;
#else
in vec3 v_shaded;
in vec3 v_sunned;
#if CLEAR
in float v_opacity;
#endif
#endif
#if TEXTURED
in vec2 v_uv;
uniform sampler2D base_texture;
uniform sampler2D glow_texture;
uniform float cutoff;
#endif
#if PROP
flat in vec4 v_tint;   // an sRGB colour, and how strongly it glows
flat in vec4 v_style;  // unlit, opacity, under the scanner, the scanner's height
#endif

out vec4 fragment;

#if PER_PIXEL
vec4 lit() {
    vec4 albedo = v_colour;
    vec3 shine = v_glow, facing = normalize(v_normal.xyz);
#if TEXTURED
    albedo *= texture(base_texture, v_uv);
    shine *= texture(glow_texture, v_uv).rgb;
#endif
    vec3 light = ambient_on(v_position, facing, v_normal.w) + sun_on(v_position, facing) * sunlit(v_shadow);
#if TEXTURED
    if (albedo.a < cutoff) discard;
#endif
    float opacity = CLEAR > 0 ? albedo.a : 1.0;
#if PROP
    // The bubble's soft light comes from over the player's shoulder, so no side is ever dark.
    vec3 to_eye = normalize(eye - v_position), key = normalize(to_eye + view_up.xyz * 0.9 - view_right.xyz * 0.5);
    float rim = 1.0 - abs(dot(facing, to_eye)), inside = within_bubble(v_position);
    float gleam = max(dot(facing, normalize(key + to_eye)) * 8.0 - 7.0, 0.0);
    rim *= rim;
    vec3 soft = vec3(0.30, 0.34, 0.45) + vec3(0.95, 0.86, 0.7) * max(dot(facing, key), 0.0);
    light = mix(mix(max(light, soft * 0.45), soft, inside), vec3(1.0), v_style.x);
    shine += (vec3(0.04, 0.07, 0.11) * rim + 0.06 * gleam * gleam) * inside * (1.0 - v_style.x);
    vec3 colour = mix(displayed(albedo.rgb * light + shine), v_tint.rgb, min(v_tint.a * (0.6 + rim), 1.0));
    float beam = v_style.z * (1.0 - smoothstep(0.01, 0.05, abs(v_position.y - v_style.w)));
    return vec4(mix(colour, vec3(0.9, 1.0, 1.0), beam), opacity * v_style.y);
#else
    vec4 haze = haze_before(v_position);
    return vec4(mix(displayed(albedo.rgb * light + shine), haze.rgb, haze.a), opacity);
#endif
}
#elif CLEAR
vec4 lit() {
    return vec4(v_shaded + v_sunned * sunlit(v_shadow), v_opacity);
}
#else
vec4 lit() {
    return vec4(v_shaded + v_sunned * sunlit(v_shadow), 1.0);
}
#endif

void main() {
    fragment = lit();
#if BUBBLE && !PROP
    // Inside the bubble, the ground gives way to a grid in a pool of light.
    vec2 at = v_position.xz - bubble.xz;
    vec2 lines = abs(fract(at - 0.5) - 0.5) / (fwidth(at) + 0.004);
    float grid = (1.0 - min(min(lines.x, lines.y), 1.0)) * step(abs(v_position.y - bubble.y), 0.3);
    float pool = max(1.0 - dot(at, at) / (bubble.w * bubble.w), 0.0);
    pool *= pool;
    vec3 glow = vec3(0.11, 0.16, 0.25) * pool * pool + vec3(0.10, 0.24, 0.32) * grid * (0.15 + pool);
    fragment.rgb = mix(fragment.rgb, mix(fragment.rgb, shroud.rgb, shroud.a) + glow, within_bubble(v_position));
#endif
#if BUBBLE
    fragment.rgb = mix(fragment.rgb, shroud.rgb, shroud_before(v_position));
#endif
}
