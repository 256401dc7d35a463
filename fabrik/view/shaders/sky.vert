layout(location = 0) in vec2 corner;

uniform mat4 unproject;
uniform vec3 eye;

out vec3 v_ray;

void main() {
    vec4 point = unproject * vec4(corner, 0.99, 1.0);
    v_ray = point.xyz / point.w - eye;
    gl_Position = vec4(corner, 1.0, 1.0);
}
