// The editor's grid, draped over the ground. Every tenth line is stronger.

uniform vec4 grid;  // its centre in (x, z), its spacing, and the radius at which it has faded

in vec2 v_at;

out vec4 fragment;

float lines(float spacing) {
    vec2 cells = v_at / spacing, width = fwidth(cells), away = abs(fract(cells - 0.5) - 0.5) / width;
    return (1.0 - min(min(away.x, away.y), 1.0)) * (1.0 - smoothstep(0.1, 0.4, max(width.x, width.y)));
}

void main() {
    float fade = 1.0 - smoothstep(0.35, 1.0, distance(v_at, grid.xy) / grid.w);
    fragment = vec4(0.07, 0.1, 0.18, fade * max(0.26 * lines(grid.z), 0.6 * lines(grid.z * 10.0)));
}
