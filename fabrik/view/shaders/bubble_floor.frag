// The bubble's floor: a grid in a pool of light, added to the shrouded ground.

in vec3 v_at;

out vec4 fragment;

void main() {
    vec2 lines = abs(fract(v_at.xy - 0.5) - 0.5) / (fwidth(v_at.xy) + 0.004);
    float grid = 1.0 - min(min(lines.x, lines.y), 1.0), pool = v_at.z * v_at.z;
    fragment = vec4(vec3(0.11, 0.16, 0.25) * pool * pool + vec3(0.08, 0.2, 0.27) * grid * v_at.z, 0.0);
}
