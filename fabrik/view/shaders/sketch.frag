centroid in vec3 v_light;
flat in vec2 v_form;
in vec2 v_uv;

uniform sampler2D base_texture;
uniform float cutoff;
uniform vec3 paper;

out vec4 fragment;

void main() {
    vec3 light = v_light;
#if TEXTURED
    vec4 texel = texture(base_texture, v_uv);
    if (texel.a < cutoff) discard;
    light *= texel.rgb;
#endif
    fragment = vec4(mix(pow(clamp(light, 0.0, 1.0), vec3(1.0 / 2.2)), paper, v_form.y), v_form.x);
}
