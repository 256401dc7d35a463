// A vertex of gpu/geometry.py, and where its instance, the wind and thirst put it.

layout(location = 0) in vec4 position;  // and the metres by which it sways
layout(location = 1) in vec4 normal;    // and its height above its foot, over 2.54 m
layout(location = 2) in vec4 colour;    // square roots, and opacity
layout(location = 3) in vec4 glow;      // square roots, and the named values that it responds to
layout(location = 4) in vec4 uv;  // on the base texture, and on the glow's
layout(location = 7) in mat3x4 placement;  // each column is a row of the instance's matrix
layout(location = 10) in vec4 tint;
// Of scenery: radians a second about each axis, and one over its range. Of a prop: whether it is unlit, its
// opacity, the row of its first joint (below zero if it is rigid), and the height of the scanner's beam.
layout(location = 11) in vec4 style;

#if PROP && SKINNED
layout(location = 5) in vec4 joints;
layout(location = 6) in vec4 weights;
uniform sampler2D skinning;  // a row of three texels for each joint

mat3x4 joint(float number) {
    int row = int(max(style.z + number, 0.0));
    return mat3x4(texelFetch(skinning, ivec2(0, row), 0), texelFetch(skinning, ivec2(1, row), 0), texelFetch(skinning, ivec2(2, row), 0));
}

// Most vertices follow one joint or two. A software renderer saves nothing by an `if`, but does leave a loop.
mat3x4 blended_joints() {
    mat3x4 blended = mat3x4(0.0);
    vec4 numbers = joints, shares = style.z < 0.0 ? vec4(0.0) : weights;
    do {
        blended += joint(numbers.x) * shares.x;
        numbers = numbers.yzwx, shares = vec4(shares.yzw, 0.0);
    } while (shares.x + shares.y + shares.z > 0.0);
    return blended;
}

mat3x4 bent;  // found by placed_position, which comes first
#endif

// A point or a direction of the mesh, where its joints or its spin have it.
vec3 moved(vec4 offset) {
#if PROP && SKINNED
    if (style.z < 0.0) return offset.xyz;
    return offset * bent;
#elif PROP
    return offset.xyz;
#else
    float speed = length(style.xyz), angle = speed * seconds + placement[0].w * sign(speed);
    vec3 axis = style.xyz / max(speed, 1e-9), across = cross(axis, offset.xyz);
    return offset.xyz + across * sine(angle) + cross(axis, across) * (1.0 - sine(angle + 1.5707963));
#endif
}

// As rendering/value_slots.py packs them. A software renderer is slow to look a slot up for each vertex, so
// where all materials share one it is a constant.
int responses() {
    return int(glow.a * 255.0 + 0.5);
}

float after_dark() {
    return float(responses() % 2);
}

float glowing(vec3 point) {
    int slot = responses() / 2 % SLOTS;
    return mix(light_at(ONLY_GLOW < 0 ? slot : ONLY_GLOW, point), 1.0, slot == 0);
}

float thirst() {
    int slot = responses() / 2 / SLOTS;
    return 1.0 - mix(value_at(ONLY_WILT < 0 ? slot : ONLY_WILT, vec4(position.xyz, 1.0) * placement), 1.0, slot == 0);
}

vec3 placed_position() {
#if PROP && SKINNED
    bent = blended_joints();
#endif
    // It shrinks away over the last of its range.
    float away = distance(vec3(placement[0].w, placement[1].w, placement[2].w), eye);
    float size = PROP > 0 ? 1.0 : clamp((1.0 - away * style.w) / 0.15, 0.0, 1.0);
    vec3 point = vec4(moved(vec4(position.xyz - vec3(0.0, normal.w * 2.54 * 0.4 * thirst(), 0.0), 1.0)) * size, 1.0) * placement;
    float wave = sine(seconds * 1.7 - point.x * 0.33 - point.z * 0.21);
    float flutter = sine(seconds * 3.3 + point.x * 1.9 + point.z * 2.3 + point.y);
    return point + position.w * size * (1.0 - 0.6 * thirst()) * vec3(wave + 0.35 * flutter, 0.0, 0.6 * wave - 0.3 * flutter);
}

// Dividing by the squares of the scales keeps it upright on a stretched copy.
vec3 placed_normal() {
    vec3 squares = placement[0].xyz * placement[0].xyz + placement[1].xyz * placement[1].xyz;
    squares += placement[2].xyz * placement[2].xyz;
    return normalize(vec4(moved(vec4(normal.xyz, 0.0)) / max(squares, 1e-12), 0.0) * placement + vec3(0.0, 1e-9, 0.0));
}
