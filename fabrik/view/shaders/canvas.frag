in vec2 v_at;
flat in vec4 v_form;  // half size; corner radius and outline width, or a glyph's top left in the atlas
flat in vec4 v_colour;
flat in float v_glyph;

uniform sampler2D base_texture;

out vec4 fragment;

void main() {
    vec2 past = abs(v_at) - v_form.xy + v_form.z;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - v_form.z;
    if (v_form.w > 0.0) outside = abs(outside + v_form.w * 0.5) - v_form.w * 0.5;
    float ink = texelFetch(base_texture, ivec2(v_form.zw + v_form.xy + v_at * vec2(1.0, -1.0)) * int(v_glyph), 0).r;
    fragment = vec4(v_colour.rgb, v_colour.a * mix(clamp(0.5 - outside, 0.0, 1.0), ink, v_glyph));
}
