#include "frame.glsl"
#include "placed.glsl"

#if TEXTURED
out vec3 v_uv;  // and opacity
#endif

void main() {
#if TEXTURED
    v_uv = vec3(uv.xy, colour.a);
#endif
#if CUT
    gl_ClipDistance[0] = tint.w > 1.5 ? 1.0 : ceiling - (vec4(position.xyz, 1.0) * placement).y;
#endif
    gl_Position = view_projection * vec4(vec4(position.xyz, 1.0) * placement, 1.0);
}
