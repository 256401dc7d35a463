in vec3 v_ray;

void main() {
    vec3 ray = normalize(v_ray);
    float low = 1.0 - max(ray.y, 0.0);
    low *= low;
    vec3 colour = mix(ZENITH, HORIZON, low * low * low);
    float towards = dot(ray, sun);
    float halo = smoothstep(0.85, 1.0, towards);
    colour = mix(colour, vec3(1.0, 0.98, 0.9), max(0.5 * halo * halo, smoothstep(0.9990, 0.9995, towards)));
    fragment = vec4(shrouded(colour, ray, 1e6), 1.0);
}
