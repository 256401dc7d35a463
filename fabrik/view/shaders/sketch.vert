// A model as the notebook draws it: with no perspective, in one light, and washed into the paper.

layout(location = 0) in vec4 position;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 colour;  // square roots, and opacity
layout(location = 3) in vec4 glow;
layout(location = 4) in vec4 uv;
layout(location = 7) in mat3x4 placement;
layout(location = 10) in vec4 tint;   // and the shape's number, from 0 to 1. Ink runs where two numbers meet
layout(location = 11) in vec4 style;  // how much of the paper shows through

uniform vec4 across, up, away;  // the rows of the view's matrix
uniform vec3 sun;

centroid out vec3 v_light;
flat out vec2 v_form;
out vec2 v_uv;

void main() {
    vec4 point = vec4(vec4(position.xyz, 1.0) * placement, 1.0);
    vec3 facing = normalize(vec4(normal.xyz, 0.0) * placement + vec3(0.0, 1e-9, 0.0));
    vec3 root = colour.rgb == vec3(0.0) ? glow.rgb : colour.rgb;  // what is unlit has its colour as a glow
    float lit = smoothstep(-0.25, 0.95, dot(facing, sun));
    v_light = root * root * tint.rgb * mix(vec3(0.5, 0.54, 0.72), vec3(1.12, 1.07, 0.96), lit);
    v_form = vec2(tint.w, style.x);
    v_uv = uv.xy;
    gl_Position = vec4(dot(across, point), dot(up, point), dot(away, point), 1.0);
}
