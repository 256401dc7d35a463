#include "frame.glsl"
#include "placed.glsl"

out vec3 v_uv;  // and opacity
flat out vec3 v_tint;

// It is swollen by a few pixels along each normal. The thing itself then covers all but the rim.
void main() {
    vec4 point = view_projection * vec4(placed_position(), 1.0);
    vec2 outward = (view_projection * vec4(placed_normal(), 0.0)).xy * screen;
    point.xy += outward / max(length(outward), 1e-6) * max(screen.y / 110.0, 4.0) / screen * point.w;
    v_uv = vec3(uv.xy, colour.a);
    v_tint = tint.rgb;
    gl_Position = point;
}
