// What every shader knows of a frame, in the order of world/uniforms.py.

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
    float wilt;
    vec3 sun_glow;
    float cocoon;
    vec3 sunlight;  // lights are linear
    vec3 skylight;
    vec3 bounce;
    vec4 bubble;        // centre and radius
    vec4 shroud;        // tint and opacity
    vec4 power;         // where its front spreads from, how far it has come, and whether it is on inside
    vec4 ground_frame;  // the corner of the ground light's picture, and one over its size
};

// Lights stutter as the front passes them.
float powered(vec3 point) {
    float past = power.z - distance(point.xz, power.xy);
    float switched = step(0.0, past) * (1.0 - step(past, 16.0) * step(0.5, fract(past * 0.22)));
    return mix(1.0 - power.w, power.w, switched);
}
