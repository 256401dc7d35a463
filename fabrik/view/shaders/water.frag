#include "frame.glsl"

in vec3 v_offset;
in vec4 v_body;
in vec3 v_above;

uniform sampler2D reflection;

out vec4 fragment;

// The shape of a sine over each whole number, for a fifth of the price.
vec4 waves(vec4 at) {
    at = fract(at) * 2.0 - 1.0;
    return 4.0 * at * (1.0 - abs(at));
}

void main() {
    vec3 point = eye + v_offset;
    float nearness = inversesqrt(dot(v_offset, v_offset));
    vec3 ray = v_offset * nearness;
    vec4 phase = point.x * vec4(0.21, -0.13, 0.47, 0.09) + point.z * vec4(0.12, 0.29, -0.31, 0.71);
    float calm = min(0.25 + nearness * 7.0, 0.9);  // far ripples are finer than a pixel
    vec4 swell = waves(phase + seconds * vec4(0.17, 0.21, 0.29, -0.33));
#if QUALITY == 0
    swell.w = 0.0;  // one wave fewer pays for the glitter
#elif QUALITY == 2
    swell = waves(phase * 1.7 + swell.yzwx * 0.17 - seconds * vec4(0.23, 0.31, -0.37, 0.41));
#endif
    vec2 ripple = vec2(dot(swell, vec4(0.5, -0.3, 0.4, 0.1)), dot(swell, vec4(0.3, 0.5, -0.3, 0.4))) * calm;

    float tilt = 0.09 * dot(ripple, ray.xz), grazing = min(1.0 + ray.y + tilt * 0.5, 1.0);
    vec3 above = v_above;
    grazing *= grazing;
    float share = 0.08 + grazing * grazing * 0.35 + darkness * (0.25 + 0.35 * grazing);
#if REFLECTIONS
    if (abs(point.y - water_level) < 0.2) {
        above = texture(reflection, gl_FragCoord.xy / screen + ripple * vec2(0.003, 0.006)).rgb;
        share += grazing * 0.25;
    }
#endif
    vec3 colour = mix(v_body.rgb, above * vec3(0.92, 0.98, 1.0), min(share, 0.85) * v_body.a);

    // The sun's path is long and narrow, with no edge, and wavelets that cross it catch the light.
    vec3 missed = vec3(ray.x, 0.56 * (tilt - ray.y - sun_disc.y), ray.z) - vec3(sun_disc.x, 0.0, sun_disc.z);
    float path = max(1.0 - 16.0 * dot(missed, missed), 0.0);
    path *= path;
    path *= path;
    vec3 wavelets = abs(fract(phase.xzy * vec3(9.1, 6.3, 5.3) + swell.yxz * 0.45) - 0.5);
    float glint = min(path * (0.3 + wavelets.x * wavelets.y * wavelets.z * calm * 22.0), 0.92);
    float crest = clamp(ripple.x + ripple.y - 0.6, 0.0, 0.4) * (0.5 - 0.35 * darkness);
    fragment = vec4(mix(colour, sun_glow * 0.6 + 0.4, (glint + crest) * v_body.a), 1.0);
}
