// A part of a sketch on the page, cut to a rounded frame or fading out as a wash does.
in vec2 v_at;

uniform vec4 area;  // centre and half size, in pixels
uniform vec4 part;  // the same of the sketch, from 0 to 1
uniform vec2 edge;  // the radius of its corners and the width of its fading, in pixels
uniform sampler2D base_texture;

out vec4 fragment;

void main() {
    vec2 at = v_at - area.xy, past = abs(at) - area.zw + edge.x;
    float inside = edge.x - length(max(past, 0.0)) - min(max(past.x, past.y), 0.0);
    vec2 wave = sin(at.yx / (edge.y + 1.0) * 0.31 + sin(at / (edge.y + 1.0) * 0.13) * 3.0) + sin(at.yx / (edge.y + 1.0) * 0.83);
    float kept = clamp((inside - edge.y * (0.5 + 0.12 * (wave.x + wave.y))) / (edge.y * 0.6 + 1.0), 0.0, 1.0);
    fragment = texture(base_texture, part.xy + at / area.zw * part.zw, -0.4) * kept;
}
