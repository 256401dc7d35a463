// Light on a surface. Colours here are linear.

uniform sampler2DShadow shadows;

in vec3 v_position;
in vec3 v_normal;
in vec3 v_colour;
in vec3 v_shadow;

const vec3 SUNLIGHT = vec3(1.0, 0.88, 0.67) * 0.92;
const vec3 SKYLIGHT = vec3(0.40, 0.46, 0.62);
const vec3 BOUNCE = vec3(0.36, 0.33, 0.30);

vec3 daylight(vec3 normal) {
    vec2 edge = abs(v_shadow.xy - 0.5);
    float lit = max(texture(shadows, v_shadow), smoothstep(0.42, 0.5, max(edge.x, edge.y)));
    return mix(BOUNCE, SKYLIGHT, normal.y * 0.5 + 0.5) + SUNLIGHT * lit * max(dot(normal, sun), 0.0);
}

// A cheap fit to the sRGB curve, with the brightest tones rolled off.
vec3 displayed(vec3 colour) {
    vec3 root = sqrt(colour / max(vec3(1.0), 0.55 + colour * 0.55));
    return root * (1.14 - 0.14 * root);
}

float within_bubble() {
    return clamp((bubble.w - distance(v_position, bubble.xyz)) * 4.0 + 1.0, 0.0, 1.0) * cocoon;
}
