#include "frame.glsl"
#include "air.glsl"

centroid in vec3 v_colour;
#if QUALITY == 2
in vec3 v_position;
#endif

out vec4 fragment;

void main() {
    fragment = vec4(v_colour, 1.0);
#if QUALITY == 2
    fragment.rgb = mix(v_colour, shroud.rgb, shroud_before(v_position));
#endif
}
