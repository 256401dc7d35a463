// The same for a pixel, from several taps in a spiral that turns differently at neighbouring pixels.

float softly_sunlit(vec3 at) {
#if TAPS == 1
    return sunlit(at);
#else
    float turn = 6.2832 * fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)));
    vec2 arm = vec2(cos(turn), sin(turn)) * (TAPS > 4 ? 2.0 : 1.2) / float(textureSize(shadows, 0).x);
    // How the surface's depth changes across the map, so that the outer taps do not hit the surface itself.
    vec3 across = cross(dFdx(at) * 1e3, dFdy(at) * 1e3);
    vec2 slope = clamp(-across.xy * across.z / max(across.z * across.z, 1e-30), -2.0, 2.0);
    float lit = 0.0;
    for (int tap = 0; tap < TAPS; tap++) {
        vec2 offset = arm * sqrt((float(tap) + 0.5) / float(TAPS));
        lit += textureLod(shadows, at + vec3(offset, min(dot(offset, slope), 0.0)), 0.0) / float(TAPS);
        arm = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * arm;
    }
    return max(lit, beyond_shadows(at));
#endif
}
