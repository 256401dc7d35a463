in vec2 v_at;
flat in vec4 v_form;  // half size, corner radius, outline width
flat in vec4 v_colour;

out vec4 fragment;

void main() {
    vec2 past = abs(v_at) - v_form.xy + v_form.z;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - v_form.z;
    if (v_form.w > 0.0) outside = abs(outside + v_form.w * 0.5) - v_form.w * 0.5;
    fragment = vec4(v_colour.rgb, v_colour.a * clamp(0.5 - outside, 0.0, 1.0));
}
