uniform vec4 tint;   // an sRGB colour, and how strongly it glows
uniform vec4 style;  // unlit, opacity, under the scanner, the scanner's height

void main() {
    vec3 normal = normalize(v_normal);
    vec3 to_eye = normalize(eye - v_position);
    float rim = pow(1.0 - abs(dot(normal, to_eye)), 2.0);

    // The bubble's soft light comes from over the player's shoulder, so no side is ever dark.
    vec3 key = normalize(to_eye + vec3(0.35, 0.9, 0.2));
    vec3 soft = vec3(0.34, 0.37, 0.46) + vec3(1.0, 0.92, 0.78) * 0.85 * max(dot(normal, key), 0.0);
    float inside = within_bubble();
    vec3 light = mix(mix(daylight(normal), soft, inside), vec3(1.0), style.x);
    vec3 colour = displayed(v_colour * light + vec3(0.03, 0.045, 0.07) * rim * inside);

    colour = mix(colour, tint.rgb, min(tint.a * (0.6 + rim), 1.0));
    colour = mix(colour, vec3(0.9, 1.0, 1.0), style.z * smoothstep(0.05, 0.01, abs(v_position.y - style.w)));
    fragment = vec4(through_air(colour, v_position), style.y);
}
