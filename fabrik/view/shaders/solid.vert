layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
layout(location = 3) in mat3x4 placement;  // each column is a row of the instance's matrix

uniform mat4 view_projection;
uniform mat4 sun_projection;

out vec3 v_position;
out vec3 v_normal;
out vec3 v_colour;
out vec3 v_shadow;

void main() {
    v_position = vec4(position, 1.0) * placement;
    v_normal = normalize(vec4(normal, 0.0) * placement);
    v_colour = colour;
    // Looked up a little off the surface, so that a surface does not shade itself.
    v_shadow = (sun_projection * vec4(v_position + v_normal * 0.16, 1.0)).xyz * 0.5 + vec3(0.5, 0.5, 0.4998);
    gl_Position = view_projection * vec4(v_position, 1.0);
}
