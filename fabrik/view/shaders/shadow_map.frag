#if TEXTURED
in vec3 v_uv;
uniform sampler2D base_texture;
uniform float cutoff;
#endif

void main() {
#if TEXTURED
    if (texture(base_texture, v_uv.xy).a * v_uv.z < min(cutoff, 0.5)) discard;
#endif
}
