#include "frame.glsl"
#include "placed.glsl"

out vec2 v_at;

void main() {
    vec3 point = placed_position();
    v_at = point.xz;
    gl_Position = view_projection * vec4(point, 1.0);
}
