in vec2 v_at;
flat in vec4 v_colour;
flat in vec2 v_form;

out vec4 fragment;

void main() {
    float disc = clamp((1.0 - length(v_at)) * v_form.x, 0.0, 1.0);
    float out_along = abs(v_at.x);
    float wing = out_along * (0.45 + 0.45 * v_form.y - out_along * (0.5 - 0.2 * v_form.y));
    float bird = clamp((0.2 * (1.0 - out_along) - abs(v_at.y - wing)) * 14.0, 0.0, 1.0);
    fragment = v_colour * (v_form.x > 0.0 ? disc * disc : bird);
}
