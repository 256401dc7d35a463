#include "frame.glsl"
#include "air.glsl"
#include "light.glsl"
#include "shadow.glsl"
#include "placed.glsl"

out vec3 v_shade;  // the share of each colour that the shadow leaves
out vec3 v_shadow;
flat out vec4 v_ground;

// What moves is flattened on to the plane of the ground under it, which comes in place of a tint.
void main() {
    // A long shadow would leave the ground where that curves, so a low sun is raised.
    vec3 light = normalize(sun + tint.xyz * max(0.45 - dot(sun, tint.xyz), 0.0)), point = placed_position();
    point -= light * dot(vec4(point, 1.0), tint) / dot(light, tint.xyz);
    Spot spot = Spot(point, tint.xyz, 0.0, vec3(0.45), vec3(0.0));
    v_shade = min(scenery_seen(spot, 0.0) / max(scenery_seen(spot, 1.0), 1e-3), 1.0);
    v_shadow = in_shadow_map(point, tint.xyz, 0.0);
    v_ground = tint;
    gl_Position = view_projection * vec4(point, 1.0);
}
