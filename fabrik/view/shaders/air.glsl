// What lies between the eye and a surface: haze, and the focus bubble's shroud. Colours here are sRGB.

vec3 low_sky(vec3 ray) {
    float towards = dot(ray, sun_disc) * 0.5 + 0.5;
    towards *= towards;
    return mix(horizon, sun_glow, towards * towards);
}

vec3 haze_along(vec3 ray) {
    return mix(low_sky(ray), zenith, 0.55);
}

vec3 sky_along(vec3 ray) {
    float low = 1.0 - abs(ray.y);
    low *= low;
    vec3 sky = mix(zenith, low_sky(ray), low * low * (0.3 + 0.7 * low));
    return mix(mix(horizon, zenith, 0.55), sky, clamp(ray.y * 14.0 + 0.8, 0.0, 1.0));
}

// Its colour, and how much of a point it hides.
vec4 haze_before(vec3 point) {
    vec3 offset = point - eye;
    float range = length(offset);
    float thickness = range * range / (range + 260.0) / 520.0;
    return vec4(haze_along(offset / range), max(thickness / (1.0 + thickness), smoothstep(800.0, 1400.0, range)));
}

// The bubble is the far side of a sphere. Worked out here, it costs no second pass over the screen.
float shroud_before(vec3 point) {
    vec3 offset = point - eye, to_centre = bubble.xyz - eye;
    float range = length(offset), along = dot(offset, to_centre) / range;
    float inside = along * along - dot(to_centre, to_centre) + bubble.w * bubble.w;
    float wall = along + sqrt(max(inside, 0.0));
    return inside > 0.0 && wall > 0.0 && wall < range ? shroud.a : 0.0;
}

float within_bubble(vec3 point) {
    return clamp((bubble.w - distance(point, bubble.xyz)) * 4.0 + 1.0, 0.0, 1.0) * bubble_fade;
}

// Inside the bubble, the scenery gives way to its floor.
float scenery_shroud(vec3 point) {
    return max(shroud_before(point), within_bubble(point) * shroud.a);
}

// From linear light to sRGB, with the brightest tones rolled off.
vec3 displayed(vec3 light) {
    light = min(light, 0.8) + 0.2 * max(light - 0.8, 0.0) / (max(light - 0.8, 0.0) + 0.2);
    vec3 root = sqrt(max(light, 0.0031));  // roots are far cheaper than a power, and as good to a fifth of a shade
    return min(light * 12.92, 0.83456 * root + 0.29874 * sqrt(root) - 0.05675 * light - 0.07729);
}
