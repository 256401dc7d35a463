void main() {
    vec3 colour = displayed(v_colour * daylight(v_normal));
    if (cocoon > 0.0) {
        // Inside the bubble, the ground gives way to a grid in a pool of light.
        vec2 at = v_position.xz - bubble.xz;
        vec2 lines = abs(fract(at - 0.5) - 0.5) / (fwidth(at) + 0.004);
        float grid = (1.0 - min(min(lines.x, lines.y), 1.0)) * step(0.8, v_normal.y);
        float pool = 1.0 - smoothstep(0.0, bubble.w, length(at));
        vec3 glow = vec3(0.10, 0.13, 0.21) * pool + vec3(0.10, 0.22, 0.30) * grid * (0.15 + pool);
        colour = mix(colour, mix(colour, shroud.rgb, shroud.a) + glow, within_bubble());
    }
    fragment = vec4(through_air(colour, v_position), 1.0);
}
