in vec3 v_uv;
uniform sampler2D base_texture;
uniform float cutoff;

out vec4 fragment;

void main() {
#if TEXTURED
    if (texture(base_texture, v_uv.xy).a * v_uv.z < cutoff) discard;
#endif
    fragment = vec4(1.0, 0.761, 0.235, 1.0);
}
