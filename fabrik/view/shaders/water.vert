#include "frame.glsl"
#include "air.glsl"
#include "light.glsl"
#include "placed.glsl"

out vec3 v_position;
out vec3 v_shadow;
out vec3 v_shaded;  // as displayed,
out vec3 v_sunned;  // and what the sun adds to that
out float v_clear;  // what the haze leaves

void main() {
    const vec3 UP = vec3(0.0, 1.0, 0.0);
    vec3 point = placed_position(), albedo = colour.rgb * colour.rgb;
    vec3 shaded = albedo * (ambient_on(point, UP, 0.0) + 0.3 * sun_on(point, UP));
    vec4 haze = haze_before(point);
    v_shaded = mix(displayed(shaded), haze.rgb, haze.a);
    v_sunned = mix(displayed(shaded + albedo * 0.6 * sun_on(point, UP)), haze.rgb, haze.a) - v_shaded;
    v_clear = 1.0 - haze.a;
    v_position = point;
    v_shadow = in_shadow_map(point, UP);
    gl_Position = view_projection * vec4(point, 1.0);
}
