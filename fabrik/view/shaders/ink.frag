// Shrinks a sketch by FINE, and outlines each of its shapes. The result is premultiplied.
uniform sampler2D base_texture;  // colours, and the shapes' numbers, with 0 for none
uniform vec3 ink;

out vec4 fragment;

void main() {
    ivec2 first = ivec2(gl_FragCoord.xy) * FINE, last = textureSize(base_texture, 0) - 1;
    vec4 sum = vec4(0.0);
    for (int y = 0; y < FINE; y++) {
        for (int x = 0; x < FINE; x++) {
            ivec2 at = first + ivec2(x, y);
            vec4 here = texelFetch(base_texture, at, 0);
            float beside = texelFetch(base_texture, min(at + ivec2(FINE, 0), last), 0).a;
            float above = texelFetch(base_texture, min(at + ivec2(0, FINE), last), 0).a;
            float edge = float(beside != here.a || above != here.a) * 0.7;
            sum += mix(vec4(here.rgb, 1.0) * float(here.a > 0.0), vec4(ink, 1.0), edge);
        }
    }
    fragment = sum / float(FINE * FINE);
}
