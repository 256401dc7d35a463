#include "frame.glsl"
#include "air.glsl"
#include "light.glsl"
#include "shadow.glsl"
#include "placed.glsl"

out vec3 v_offset;  // from the eye
out vec4 v_body;    // its own colour as displayed, and what the haze and the shroud leave of the rest
out vec3 v_above;   // the sky that it would mirror if it were still

void main() {
    Spot spot = Spot(placed_position(), vec3(0.0, 1.0, 0.0), 0.0, colour.rgb * colour.rgb, vec3(0.0));
    float left = (1.0 - haze_before(spot.point).a) * (1.0 - scenery_shroud(spot.point));
    v_offset = spot.point - eye;
    v_body = vec4(scenery_seen(spot, 0.5 + 0.3 * sunlit(in_shadow_map(spot.point, spot.facing, 0.0))), left);
    v_above = sky_along(reflect(normalize(v_offset), spot.facing));
    gl_Position = view_projection * vec4(spot.point, 1.0);
}
