#include "frame.glsl"
#include "air.glsl"
#include "shadow.glsl"

in vec3 v_position;
in vec3 v_shadow;
in vec3 v_shaded;
in vec3 v_sunned;
in float v_clear;

uniform sampler2D reflection;

out vec4 fragment;

// A sine's shape over each whole number, for a fifth of the price.
vec4 waves(vec4 at) {
    at = fract(at) * 2.0 - 1.0;
    return 4.0 * at * (1.0 - abs(at));
}

void main() {
    vec3 offset = v_position - eye;
    float range = length(offset);
    vec3 ray = offset / range;
    vec4 phase = v_position.x * vec4(0.21, -0.13, 0.47, 0.09) + v_position.z * vec4(0.12, 0.29, -0.31, 0.71);
    vec4 swell = waves(phase + seconds * vec4(0.17, 0.21, 0.29, -0.33));
    swell = waves(phase * 1.7 + swell.yzwx * 0.17 - seconds * vec4(0.23, 0.31, -0.37, 0.41));
    vec2 ripple = vec2(dot(swell, vec4(0.5, -0.3, 0.4, 0.1)), dot(swell, vec4(0.3, 0.5, -0.3, 0.4))) / (1.0 + range * 0.03);

    vec3 mirrored = normalize(reflect(ray, normalize(vec3(ripple.x * 0.05, 1.0, ripple.y * 0.05))));
    mirrored.y = abs(mirrored.y);
    vec3 above = sky_along(mirrored);
#if REFLECTIONS
    vec3 town = texture(reflection, gl_FragCoord.xy / screen + ripple * vec2(0.004, 0.011)).rgb;
    above = abs(v_position.y - water_level) < 0.2 ? town : above;
#endif
#if PER_PIXEL
    float lit = sunlit(v_shadow);
#else
    float lit = 1.0;
#endif
    float grazing = 1.0 - mirrored.y;
    grazing *= grazing;
    float share = 0.1 + grazing * grazing * (REFLECTIONS > 0 ? 0.6 : 0.4) + 0.3 * darkness * grazing;
    vec3 colour = mix(v_shaded + v_sunned * lit, above * vec3(0.9, 0.98, 1.0), min(share, 0.85) * v_clear);
    float glint = clamp((dot(mirrored, sun_disc) - 0.994) * 250.0, 0.0, 1.0) * lit * 0.8;
    float crest = clamp(ripple.x + ripple.y - 0.95, 0.0, 0.12) * (1.0 - 0.7 * darkness);
    fragment = vec4(mix(colour, sun_glow * 0.5 + 0.5, min(glint + crest * 2.0, 1.0)), 1.0);
#if BUBBLE
    fragment.rgb = mix(fragment.rgb, shroud.rgb, max(shroud_before(v_position), within_bubble(v_position) * shroud.a));
#endif
}
