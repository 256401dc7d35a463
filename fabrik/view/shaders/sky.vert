#include "frame.glsl"
#include "air.glsl"

layout(location = 0) in vec4 position;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 colour;  // white on a cloud, and black on the dome

centroid out vec3 v_colour;
#if QUALITY == 2
out vec3 v_position;
#endif

void main() {
    float s = sin(seconds * 0.00349), c = cos(seconds * 0.00349);  // twice round before the clock starts again
    mat3 drift = mat3(c, 0.0, -s, 0.0, 1.0, 0.0, s, 0.0, c);
    bool cloud = colour.r > 0.5;
    vec3 point = cloud ? drift * position.xyz + vec3(eye.x, 0.0, eye.z) : position.xyz + eye;
    vec3 ray = normalize(point - eye);

    float halo = 0.03 / (1.03 - dot(ray, sun_disc)) * (0.6 - 0.5 * stars) * step(0.0, ray.y);
    vec3 sky = mix(sky_along(ray), sun_glow * 0.7 + 0.33, halo);
    float sunned = smoothstep(-0.9, 0.5, dot(drift * normal.xyz, normalize(sun_disc + vec3(0.0, 1.0 - 1.4 * darkness, 0.0))));
    vec3 bright = mix(vec3(1.0, 0.99, 0.96), sun_glow * 0.55 + horizon * 0.5, darkness);
    vec3 puff = mix(mix(zenith, horizon, 0.66 - 0.3 * darkness), bright, sunned);
    v_colour = cloud ? mix(puff, sky, 0.08 + 0.5 * (1.0 - smoothstep(0.05, 0.45, ray.y))) : sky;
#if QUALITY == 2
    v_position = point;
#else
    v_colour = mix(v_colour, shroud.rgb, shroud_before(point));
#endif
    gl_Position = view_projection * vec4(point, 1.0);
}
