// Light on a surface, in linear colour. The low preset runs this for each vertex, and the others for each pixel.

uniform sampler2D ground_light;

const vec3 LAMPLIGHT = vec3(1.0, 0.58, 0.22) * 1.25;

// `lift` is how high the point is on a thing that stands, or below zero on the ground itself.
vec3 ambient_on(vec3 point, vec3 facing, float lift) {
    vec2 below = textureLod(ground_light, (point.xz - ground_frame.xy) * ground_frame.zw, 0.0).rg;
    float lamps = below.r * below.r * 1.6 * clamp(1.0 - lift / 6.0, 0.0, 1.0) * darkness * powered(point);
    vec3 sky = mix(bounce, skylight, facing.y * 0.45 + 0.55) * 1.12;
    sky += sunlight * 0.1 * max(-dot(facing.xz, sun.xz), 0.0);  // off the sunlit side of the street
    return sky * (1.0 - 0.45 * below.g * step(lift, -0.5)) + LAMPLIGHT * lamps * (0.75 + 0.25 * facing.y);
}

vec3 sun_on(vec3 point, vec3 facing) {
    vec2 at = point.xz * 0.021 + seconds * vec2(-0.022, -0.013);
    float cloud = smoothstep(0.45, 0.95, sin(at.x + sin(at.y * 1.3)) * sin(at.y + sin(at.x * 0.7)));
    // Steeper than a cosine, so that the ground keeps its colour under a low sun.
    float slant = max(dot(facing, sun), 0.0);
    return sunlight * (slant * 1.42 / (0.62 + slant)) * (1.0 - 0.45 * cloud);
}

// Looked up a little off the surface, so that a surface does not shade itself.
vec3 in_shadow_map(vec3 point, vec3 facing) {
    vec3 lifted = point + facing * shadow_texel * 1.5 + sun * shadow_texel * 0.8;
    return (sun_projection * vec4(lifted, 1.0)).xyz * 0.5 + 0.5;
}
