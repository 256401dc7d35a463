#include "frame.glsl"
#include "shadow.glsl"

in vec3 v_shade;
in vec3 v_shadow;
flat in vec4 v_ground;

out vec4 fragment;

const float LIFT = 0.04;

void main() {
    vec2 at = (gl_FragCoord.xy - screen / 2.0) / focal;
    vec3 ray = view_right.xyz * at.x + view_up.xyz * at.y - view_back.xyz;
    float range = (dot(vec4(eye, 1.0), v_ground) - LIFT) / max(-dot(ray, v_ground.xyz), 1e-4);
    vec4 clip = view_projection * vec4(eye + ray * range, 1.0);
    gl_FragDepth = range > 0.0 ? clip.z / clip.w * 0.5 + 0.5 : 1.0;
    fragment = vec4(mix(vec3(1.0), v_shade, sunlit(v_shadow)), 1.0);
}
