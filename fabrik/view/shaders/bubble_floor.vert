#include "frame.glsl"

layout(location = 0) in vec4 position;

out vec3 v_at;  // metres from the bubble's centre, and the pool of light there

void main() {
    vec2 at = position.xz - bubble.xz;
    float pool = max(1.0 - dot(at, at) / (bubble.w * bubble.w), 0.0);
    v_at = vec3(at, pool * bubble_fade);
    gl_Position = view_projection * vec4(position.xyz, 1.0);
}
