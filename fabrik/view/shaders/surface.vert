#define PASSED out
#include "frame.glsl"
#include "air.glsl"
#include "light.glsl"
#include "shadow.glsl"
#include "placed.glsl"
#include "surface.glsl"

const vec3 STRAW = vec3(1.3, 0.85, 0.3);

void main() {
    Spot spot = Spot(placed_position(), placed_normal(), 2.0, colour.rgb * colour.rgb, glow.rgb * glow.rgb);
    float grey = dot(spot.albedo, vec3(0.3, 0.55, 0.15)), opacity = colour.a;
    spot.albedo = mix(spot.albedo, STRAW * (0.08 + 0.65 * grey), 0.8 * thirst());
    spot.albedo *= 1.0 - 0.7 * after_dark() * darkness;  // a pane that is lit, or that should be
    spot.shine *= mix(1.0, 1.05 * darkness * darkness, after_dark()) * glowing(spot.point);
#if PROP
    opacity *= style.y;
    v_beam = spot.point.y - style.w;
#else
    spot.lift = tint.w > 0.0 ? -1.0 : max(spot.point.y - placement[1].w, 0.0);
    spot.albedo *= tint.rgb;
#endif
    // What sways has left the place where it cast its shadow.
    vec3 in_map = in_shadow_map(spot.point, spot.facing, min(position.w * 20.0, 0.7) + (QUALITY == 0 ? 0.25 : 0.0));

#if QUALITY == 2
    v_colour = vec4(spot.albedo, opacity);
    v_extra = spot.shine;
    v_position = spot.point;
    v_normal = vec4(spot.facing, spot.lift);
#if PROP
    v_tint = tint;
    v_unlit = style.x;
#endif
#elif QUALITY == 1
    v_colour = vec4(scenery_seen(spot, beyond_shadows(in_map)), opacity);
    v_extra = scenery_seen(spot, 1.0) - v_colour.rgb;
#elif PROP
    v_colour = vec4(prop_seen(spot, 0.4 + 0.6 * sunlit(in_map), tint, style.x), opacity);
#else
    v_colour = vec4(scenery_seen(spot, sunlit(in_map)), opacity);
#endif
#if QUALITY > 0
    v_shadow = in_map;
#endif
#if TEXTURED
    v_uv = uv;
#endif
#if MIRRORED
    gl_ClipDistance[0] = spot.point.y - water_level + 0.05;
#elif CUT
    gl_ClipDistance[0] = tint.w > 1.5 ? 1.0 : ceiling - spot.point.y;
#endif
    gl_Position = view_projection * vec4(spot.point, 1.0);
}
