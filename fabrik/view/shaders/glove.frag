// A work glove, painted in layers from the cuff to the thumb. Each layer is a field of distances.
in vec2 v_at;

uniform vec2 points[21];  // in lengths of the palm, from its middle,
uniform vec4 area;        // which is here, in pixels
uniform float palm;       // pixels in that length
uniform vec4 trim;        // the colour of the cuff and the fingertips, and the whole glove's opacity

out vec4 fragment;

const vec3 CLOTH = vec3(1.0, 0.95, 0.85), INK = vec3(0.07, 0.08, 0.12);

vec2 at;

float inside(float past) { return clamp(0.5 - past * palm, 0.0, 1.0); }

vec2 from_bone(vec2 a, vec2 b) {
    vec2 way = b - a, offset = at - a;
    return offset - way * clamp(dot(offset, way) / max(dot(way, way), 1e-6), 0.0, 1.0);
}

vec2 nearer(vec2 one, vec2 other) { return dot(one, one) < dot(other, other) ? one : other; }

float turn(vec2 a, vec2 b) { return sign((b.x - a.x) * (at.y - a.y) - (b.y - a.y) * (at.x - a.x)); }

bool within(vec2 a, vec2 b, vec2 c) { return abs(turn(a, b) + turn(b, c) + turn(c, a)) > 2.5; }

// `offset` is from the layer's core. `edge` fades its outline where it grows out of the layer below.
void paint(inout vec4 glove, vec2 offset, float radius, vec3 colour, float edge) {
    float outside = length(offset) - radius, line = 0.032;
    vec2 slope = offset / radius;
    float light = 0.70 + 0.30 * sqrt(max(1.0 - dot(slope, slope), 0.0)) + 0.09 * dot(slope, vec2(-0.6, 0.8));
    edge = max(edge, 1.0 - glove.a);
    vec3 shade = mix(colour * light, INK, 1.0 - inside(outside));
    glove = mix(glove, vec4(shade, 1.0), inside(outside - line) * edge);
}

void finger(inout vec4 glove, int root, float radius) {
    vec2 tip = from_bone(points[root + 2], points[root + 3]);
    vec2 offset = nearer(nearer(from_bone(points[root], points[root + 1]), from_bone(points[root + 1], points[root + 2])), tip);
    float pad = inside(distance(at, points[root + 3]) - radius * 0.62);
    float clear_of_root = smoothstep(radius * 1.1, radius * 2.0, distance(at, points[root]));
    float on_tip = inside(length(tip) - radius * 1.3);
    paint(glove, offset, radius, mix(CLOTH, trim.rgb, pad), max(clear_of_root, on_tip));
}

void main() {
    at = (v_at - area.xy) / palm;
    vec4 glove = vec4(0.0);
    vec2 along = normalize(points[9] - points[0] + 1e-3), across = vec2(along.y, -along.x);
    across *= dot(across, points[5] - points[17]) < 0.0 ? -1.0 : 1.0;
    vec2 heel = points[0] + along * 0.08, thumb_side = heel + across * 0.14, far_side = heel - across * 0.16;

    vec2 offset = nearer(from_bone(far_side, thumb_side), from_bone(thumb_side, points[1]));
    offset = nearer(offset, nearer(from_bone(points[1], points[5]), from_bone(points[5], points[9])));
    offset = nearer(offset, nearer(from_bone(points[9], points[13]), from_bone(points[13], points[17])));
    offset = nearer(offset, from_bone(points[17], far_side));
    if (within(far_side, thumb_side, points[1]) || within(far_side, points[1], points[5]) || within(far_side, points[5], points[9])
        || within(far_side, points[9], points[13]) || within(far_side, points[13], points[17])) offset = vec2(0.0);
    paint(glove, offset, 0.16, CLOTH, 1.0);

    vec2 cuff = points[0] - along * 0.1;
    paint(glove, from_bone(cuff - across * 0.23, cuff + across * 0.21), 0.13, trim.rgb, 1.0);
    finger(glove, 17, 0.105);
    finger(glove, 13, 0.118);
    finger(glove, 9, 0.125);
    finger(glove, 5, 0.122);
    finger(glove, 1, 0.138);
    fragment = vec4(glove.rgb / max(glove.a, 1e-4), glove.a * trim.a);
}
