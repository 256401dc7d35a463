// A work glove, painted in layers from the cuff to the thumb. Each layer is a field of distances.
in vec2 v_at;

uniform vec2 points[21];  // in pixels
uniform float palm;       // its length
uniform vec4 trim;        // the colour of the cuff and the fingertips, and the whole glove's opacity

out vec4 fragment;

const vec3 CLOTH = vec3(1.0, 0.95, 0.85), INK = vec3(0.07, 0.08, 0.12);

vec2 from_bone(vec2 a, vec2 b) {
    vec2 way = b - a, offset = v_at - a;
    return offset - way * clamp(dot(offset, way) / max(dot(way, way), 1e-4), 0.0, 1.0);
}

vec2 nearer(vec2 one, vec2 other) { return dot(one, one) < dot(other, other) ? one : other; }

float turn(vec2 a, vec2 b) { return sign((b.x - a.x) * (v_at.y - a.y) - (b.y - a.y) * (v_at.x - a.x)); }

bool within(vec2 a, vec2 b, vec2 c) { return abs(turn(a, b) + turn(b, c) + turn(c, a)) > 2.5; }

// `offset` is from the layer's core. `edge` fades its outline where it grows out of the layer below.
void paint(inout vec4 glove, vec2 offset, float radius, vec3 colour, float edge) {
    float outside = length(offset) - radius, line = palm * 0.032;
    vec2 slope = offset / radius;
    float light = 0.70 + 0.30 * sqrt(max(1.0 - dot(slope, slope), 0.0)) + 0.09 * dot(slope, vec2(-0.6, 0.8));
    edge = max(edge, 1.0 - glove.a);
    vec3 shade = mix(colour * light, INK, clamp(outside + 0.5, 0.0, 1.0));
    glove = mix(glove, vec4(shade, 1.0), clamp(line + 0.5 - outside, 0.0, 1.0) * edge);
}

void finger(inout vec4 glove, int root, float radius) {
    vec2 tip = from_bone(points[root + 2], points[root + 3]);
    vec2 offset = nearer(nearer(from_bone(points[root], points[root + 1]), from_bone(points[root + 1], points[root + 2])), tip);
    float pad = clamp(radius * 0.62 + 0.5 - distance(v_at, points[root + 3]), 0.0, 1.0);
    float clear_of_root = smoothstep(radius * 1.1, radius * 2.0, distance(v_at, points[root]));
    float on_tip = clamp(radius * 1.3 - length(tip), 0.0, 1.0);
    paint(glove, offset, radius, mix(CLOTH, trim.rgb, pad), max(clear_of_root, on_tip));
}

void main() {
    vec4 glove = vec4(0.0);
    vec2 along = normalize(points[9] - points[0] + 1e-3) * palm, across = vec2(along.y, -along.x);
    across *= dot(across, points[5] - points[17]) < 0.0 ? -1.0 : 1.0;
    vec2 heel = points[0] + along * 0.08, thumb_side = heel + across * 0.14, far_side = heel - across * 0.16;

    vec2 offset = nearer(from_bone(far_side, thumb_side), from_bone(thumb_side, points[1]));
    offset = nearer(offset, nearer(from_bone(points[1], points[5]), from_bone(points[5], points[9])));
    offset = nearer(offset, nearer(from_bone(points[9], points[13]), from_bone(points[13], points[17])));
    offset = nearer(offset, from_bone(points[17], far_side));
    if (within(far_side, thumb_side, points[1]) || within(far_side, points[1], points[5]) || within(far_side, points[5], points[9])
        || within(far_side, points[9], points[13]) || within(far_side, points[13], points[17])) offset = vec2(0.0);
    paint(glove, offset, palm * 0.16, CLOTH, 1.0);

    vec2 cuff = points[0] - along * 0.1;
    paint(glove, from_bone(cuff - across * 0.23, cuff + across * 0.21), palm * 0.13, trim.rgb, 1.0);
    finger(glove, 17, palm * 0.105);
    finger(glove, 13, palm * 0.118);
    finger(glove, 9, palm * 0.125);
    finger(glove, 5, palm * 0.122);
    finger(glove, 1, palm * 0.138);
    fragment = vec4(glove.rgb / max(glove.a, 1e-4), glove.a * trim.a);
}
