#include "frame.glsl"
#include "air.glsl"
#include "placed.glsl"

centroid out vec3 v_colour;
#if BUBBLE
out vec3 v_position;
#endif

void main() {
    float s = sin(seconds * 0.00349), c = cos(seconds * 0.00349);  // twice round before the clock starts again
    mat3 drift = mat3(c, 0.0, -s, 0.0, 1.0, 0.0, s, 0.0, c);
    vec3 point = drift * position.xyz + vec3(eye.x, 0.0, eye.z), facing = drift * normal.xyz;
    vec3 ray = normalize(point - eye);
    float sunned = smoothstep(-0.5, 0.7, dot(facing, normalize(sun_disc + vec3(0.0, 0.5 - 0.8 * darkness, 0.0))));
    vec3 shade = mix(zenith, horizon, 0.62), bright = mix(vec3(1.0, 0.99, 0.96), sun_glow * 0.9 + horizon * 0.25, darkness);
    v_colour = mix(mix(shade, bright, sunned), sky_along(ray), 0.5 * (1.0 - smoothstep(0.05, 0.45, ray.y)));
#if BUBBLE
    v_position = point;
#endif
    gl_Position = view_projection * vec4(point, 1.0);
}
