// How much of the sun a point sees.

uniform sampler2DShadow shadows;

// `at` is in the shadow map, which fades out towards its edge.
float sunlit(vec3 at) {
#if TAPS == 1
    float lit = texture(shadows, at);
#else
    // A spiral, turned differently at neighbouring pixels.
    float turn = 6.2832 * fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)));
    vec2 arm = vec2(cos(turn), sin(turn)) * (TAPS > 4 ? 2.0 : 1.2) / float(textureSize(shadows, 0).x);
    vec2 slope = inverse(mat2(dFdx(at.x), dFdy(at.x), dFdx(at.y), dFdy(at.y))) * vec2(dFdx(at.z), dFdy(at.z));
    slope = any(isnan(slope)) ? vec2(0.0) : clamp(slope, -2.0, 2.0);
    float lit = 0.0;
    for (int tap = 0; tap < TAPS; tap++) {
        vec2 offset = arm * sqrt((float(tap) + 0.5) / float(TAPS));
        lit += texture(shadows, at + vec3(offset, min(dot(offset, slope), 0.0))) / float(TAPS);
        arm = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * arm;
    }
#endif
    vec2 edge = abs(at.xy - 0.5);
    return max(lit, clamp(max(edge.x, edge.y) * 14.0 - 6.0, 0.0, 1.0));
}
