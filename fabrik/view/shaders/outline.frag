in vec3 v_uv;
flat in vec3 v_tint;
uniform sampler2D base_texture;
uniform float cutoff;

out vec4 fragment;

void main() {
#if TEXTURED
    if (texture(base_texture, v_uv.xy).a * v_uv.z < cutoff) discard;
#endif
    fragment = vec4(v_tint, 1.0);
}
