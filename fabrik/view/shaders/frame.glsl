// What every shader knows of a frame, in the order of rendering/uniforms.py.

// A named value, as rendering/value_slots.py writes it.
struct Value {
    vec2 origin;
    float front;  // metres from there
    float inside, outside;
};

const int SLOTS = 11, POWER = 1;

layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 sun_projection;
    vec4 view_right, view_up, view_back;
    vec3 eye;
    float focal;  // pixels covered by one metre at one metre
    vec2 screen;
    float shadow_texel;  // in metres
    float water_level;   // of what the reflection was drawn for
    vec3 sun;
    float seconds;
    vec3 sun_disc;
    float stars;
    vec3 zenith;  // the sky's colours are sRGB
    float darkness;
    vec3 horizon;
    float leaning;  // how far the view is the close-up's
    vec3 sun_glow;
    float bubble_fade;
    vec3 sunlight;  // lights are linear
    float ceiling;  // of the editor's cut-away
    vec3 skylight;
    vec3 bounce;
    vec4 bubble;        // centre and radius
    vec4 shroud;        // tint and opacity
    vec4 ground_frame;  // the corner of the ground light's picture, and one over its size
    Value values[SLOTS];
};

// Within a thousandth of a sine, for a quarter of the price in software.
float sine(float angle) {
    float at = 1.0 - 2.0 * fract(angle * 0.15915494), arch = 4.0 * at * (1.0 - abs(at));
    return arch * (0.775 + 0.225 * abs(arch));
}

float value_at(int slot, vec3 point) {
    Value value = values[slot];
    return mix(value.outside, value.inside, step(distance(point.xz, value.origin), value.front));
}

// Lights stutter as the front passes them.
float light_at(int slot, vec3 point) {
    Value value = values[slot];
    float past = value.front - distance(point.xz, value.origin);
    float switched = step(0.0, past) * (1.0 - step(past, 16.0) * step(0.5, fract(past * 0.22)));
    return mix(value.outside, value.inside, switched);
}
