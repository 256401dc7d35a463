layout(location = 0) in vec3 corner;
layout(location = 1) in vec4 box;   // centre and half size, in pixels
layout(location = 2) in vec4 form;  // corner radius, outline width (0 fills), angle; or a glyph's place, 0, 1
layout(location = 3) in vec4 colour;

uniform vec2 screen;

out vec2 v_at;
flat out vec4 v_form;
flat out vec4 v_colour;
flat out float v_glyph;

void main() {
    v_at = corner.xy * (box.zw + 1.0 - form.w);
    v_form = vec4(box.zw, form.xy);
    v_colour = colour;
    v_glyph = form.w;
    float s = sin(form.z), c = cos(form.z);
    gl_Position = vec4((box.xy + mat2(c, s, -s, c) * v_at) / screen * 2.0 - 1.0, 0.0, 1.0);
}
