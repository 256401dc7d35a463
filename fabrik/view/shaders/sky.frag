#include "frame.glsl"
#include "air.glsl"

in vec3 v_ray;

out vec4 fragment;

void main() {
    vec3 ray = normalize(v_ray);
    float off = 1.0 - dot(ray, sun_disc);
    float halo = 0.012 / (0.012 + off) * (0.75 - 0.6 * stars);
    vec3 colour = mix(sky_along(ray), sun_glow * 0.7 + 0.33, halo);
    colour = mix(colour, vec3(1.0, 0.98, 0.9), clamp((0.0006 - off) * 9000.0, 0.0, 1.0) * step(0.0, ray.y));
#if BUBBLE
    colour = mix(colour, shroud.rgb, shroud_before(eye + ray * 2000.0));
#endif
    fragment = vec4(colour, 1.0);
}
