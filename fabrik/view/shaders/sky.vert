#include "frame.glsl"

layout(location = 0) in vec3 corner;

out vec3 v_ray;

void main() {
    vec2 across = corner.xy * screen * 0.5 / focal;
    v_ray = view_right.xyz * across.x + view_up.xyz * across.y - view_back.xyz;
    gl_Position = vec4(corner.xy, 1.0, 1.0);
}
