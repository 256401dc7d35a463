layout(location = 0) in vec3 corner;

uniform vec2 screen;
uniform vec4 area;  // centre and half size, in pixels

out vec2 v_at;

void main() {
    v_at = area.xy + corner.xy * area.zw;
    gl_Position = vec4(v_at / screen * 2.0 - 1.0, 0.0, 1.0);
}
