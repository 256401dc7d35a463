// From a point of a surface to its colour on screen. It is run for each pixel, or on low for each vertex.

uniform sampler2D ground_light;

struct Spot {
    vec3 point;
    vec3 facing;
    float lift;  // how high it is on a thing that stands, or below zero on the ground itself
    vec3 albedo;
    vec3 shine;
};

const vec3 LAMPLIGHT = vec3(1.0, 0.5, 0.16) * 2.3;

vec3 ambient_on(Spot spot) {
    vec2 below = textureLod(ground_light, (spot.point.xz - ground_frame.xy) * ground_frame.zw, 0.0).rg;
    float lamps = below.r * below.r * clamp(1.0 - spot.lift / 6.0, 0.0, 1.0) * darkness * light_at(POWER, spot.point);
    vec3 sky = mix(bounce, skylight, spot.facing.y * 0.4 + 0.6) * 1.12;
    sky += sunlight * 0.12 * max(-dot(spot.facing.xz, sun.xz), 0.0);  // off the sunlit side of the street
    return sky * (1.0 - 0.45 * below.g * step(spot.lift, -0.5)) + LAMPLIGHT * lamps * darkness;
}

vec3 sun_on(Spot spot) {
    vec2 at = spot.point.xz * 0.017 + seconds * vec2(-0.022, -0.013);
    float cloud = smoothstep(0.55, 1.0, sine(at.x + sine(at.y * 1.3)) * sine(at.y + sine(at.x * 0.7)));
    // Steeper than a cosine, so that the ground keeps its colour under a low sun.
    float slant = max(dot(spot.facing, sun), 0.0);
    return sunlight * (slant * 1.42 / (0.62 + slant)) * (1.0 - 0.3 * cloud);
}

vec3 scenery_seen(Spot spot, float sunned) {
    vec3 colour = displayed(spot.albedo * (ambient_on(spot) + sun_on(spot) * sunned) + spot.shine);
    vec4 haze = haze_before(spot.point);
    return mix(mix(colour, haze.rgb, haze.a), shroud.rgb, scenery_shroud(spot.point));
}

// `tint` is an sRGB colour and how strongly it glows.
vec3 prop_seen(Spot spot, float sunned, vec4 tint, float unlit) {
    // The bubble's soft light comes from over the player's shoulder, so no side is ever dark.
    vec3 to_eye = normalize(eye - spot.point), key = normalize(to_eye + view_up.xyz * 0.9 - view_right.xyz * 0.5);
    float rim = 1.0 - abs(dot(spot.facing, to_eye)), inside = within_bubble(spot.point);
    rim *= rim;
    vec3 soft = vec3(0.30, 0.34, 0.45) + vec3(0.95, 0.86, 0.7) * max(dot(spot.facing, key), 0.0);
    vec3 outdoors = max(ambient_on(spot) + sun_on(spot) * sunned, soft * (0.5 + 0.5 * leaning));
    vec3 light = mix(mix(outdoors, soft, inside), vec3(1.0), unlit);
    vec3 shine = spot.shine + vec3(0.04, 0.07, 0.11) * rim * inside * (1.0 - unlit);
    vec3 colour = mix(displayed(spot.albedo * light + shine), tint.rgb, min(tint.a * (0.6 + rim), 1.0));
    return mix(colour, shroud.rgb, shroud_before(spot.point));
}
