layout(location = 0) in vec3 corner;
layout(location = 1) in vec4 box;  // centre and half size, in pixels

uniform vec2 screen;

out vec2 v_at;

void main() {
    v_at = box.xy + corner.xy * box.zw;
    gl_Position = vec4(v_at / screen * 2.0 - 1.0, 0.0, 1.0);
}
