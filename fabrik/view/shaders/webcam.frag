// The webcam's picture, mirrored.
in vec2 v_at;

uniform vec4 area;  // centre and half size, in pixels
uniform sampler2D base_texture;

out vec4 fragment;

void main() {
    fragment = vec4(texture(base_texture, 0.5 - 0.5 * (v_at - area.xy) / area.zw).rgb, 1.0);
}
