// How much of the sun a point sees.

uniform sampler2DShadow shadows;

// Looked up a little off the surface, so that a surface does not shade itself.
vec3 in_shadow_map(vec3 point, vec3 facing, float slack) {
    vec3 lifted = point + facing * shadow_texel * 1.5 + sun * (shadow_texel * 0.8 + slack);
    return (sun_projection * vec4(lifted, 1.0)).xyz * 0.5 + 0.5;
}

// The map fades out towards its edge.
float beyond_shadows(vec3 at) {
    vec2 edge = abs(at.xy - 0.5);
    return clamp(max(edge.x, edge.y) * 14.0 - 6.0, 0.0, 1.0);
}

float sunlit(vec3 at) {
    return max(textureLod(shadows, at, 0.0), beyond_shadows(at));
}
