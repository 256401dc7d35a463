#include "frame.glsl"
#include "air.glsl"

layout(location = 0) in vec3 corner;   // and the particle's number
layout(location = 1) in vec4 emitter;  // position and size
layout(location = 2) in vec4 kind;     // its number in rendering/particles.py, what that kind needs, and a value's slot

out vec2 v_at;
flat out vec4 v_colour;  // premultiplied: with no opacity, it only adds light
flat out vec2 v_form;    // how hard a disc's edge is, or 0 for a bird; and the beat of its wings

vec3 round_at(float angle) {
    return vec3(sine(angle), 0.0, sine(angle + 1.5707963));
}

void main() {
    float number = corner.z, seed = fract(dot(emitter.xz, vec2(0.37, 0.73))), size = emitter.w;
    float drawn = kind.x == 12.0 ? floor(number / 3.0) : number;  // a lantern's three layers share their lot
    vec4 chance = fract(sin((drawn + 1.0) * vec4(12.99, 78.23, 37.72, 53.17)) * 4375.85);
    vec3 daylit = displayed(skylight + sunlight * 0.6), point = emitter.xyz;
    vec3 right = view_right.xyz, up = view_up.xyz, streak = vec3(0.0);
    float radius;
    v_form = vec2(2.5, 0.0);

    if (kind.x == 0.0) {  // smoke
        float age = fract(seconds * 0.15 / sqrt(size) + number / 9.0 + seed);
        point += (vec3(1.9 * age, 4.2, 1.1 * age) + (chance.xyz - 0.5) * 1.1) * age * size;
        radius = (0.16 + 0.75 * age) * size * (0.8 + 0.4 * chance.w);
        v_colour = (size < 0.6 ? vec4(daylit * 0.3, 0.9) : vec4(daylit, 1.0) * 0.6) * (1.0 - age) * min(age * 14.0, 1.0);
    } else if (kind.x == 1.0) {  // sparks, in bursts
        float age = fract(seconds * 0.7 + seed + chance.w * 0.25 + step(0.7, chance.z) * 0.5) * 1.6;
        vec3 thrown = (round_at(chance.x * 6.283) * (0.4 + chance.y) + vec3(0.0, chance.z * 2.0, 0.0)) * 3.6 * size;
        point += thrown * age - vec3(0.0, 9.0, 0.0) * size * age * age;
        radius = max(0.055 * size, 1.6 * distance(point, eye) / focal) * max(1.0 - age, 0.0);
        streak = (thrown - vec3(0.0, 18.0, 0.0) * size * age) * 0.035 * step(age, 1.0);
        v_colour = vec4(mix(vec3(1.0, 0.97, 0.8), vec3(1.0, 0.55, 0.15), age), 0.5);
    } else if (kind.x == 2.0) {  // spray
        float age = fract(seconds * 0.8 + chance.w);
        point += (round_at(chance.x * 6.283) * (0.5 + 0.6 * chance.y) + vec3(0.0, 4.0 - 5.2 * age, 0.0)) * age * size;
        radius = (0.016 + 0.016 * chance.z) * sqrt(size);
        streak = vec3(0.0, 4.0 - 10.4 * age, 0.0) * 0.02 * size;
        v_colour = vec4(daylit * vec3(0.82, 0.96, 1.0), 1.0) * 0.8 * min((1.0 - age) * 5.0, 1.0);
    } else if (kind.x == 3.0) {  // a sprinkler's two turning jets
        float age = fract(seconds * 0.7 + chance.w);
        vec3 jet = round_at((seconds - age / 0.7) * 1.3 + number * 3.1416 + chance.x * 0.25 + seed * 6.283);
        point += (jet * (3.6 + chance.y) + vec3(0.0, 4.4 - 5.2 * age, 0.0)) * age * size;
        radius = (0.012 + 0.012 * chance.z) * sqrt(size) * (1.0 + age);
        streak = (jet * 4.0 + vec3(0.0, 4.4 - 10.4 * age, 0.0)) * 0.02 * size;
        v_colour = vec4(daylit * vec3(0.82, 0.96, 1.0) + 0.15, 1.0) * 0.8 * min((1.0 - age) * 5.0, 1.0);
    } else if (kind.x == 4.0) {  // birds
        float angle = seconds * (0.2 + 0.04 * chance.x) + chance.y * 2.5 + seed * 6.283;
        point += round_at(angle) * (9.0 + 11.0 * chance.z) + vec3(0.0, chance.w * 7.0 + sine(angle * 3.0), 0.0);
        radius = 0.55;
        v_colour = vec4(mix(daylit, zenith * 0.3, darkness), 1.0) * (1.0 - stars);
        v_form = vec2(0.0, sine(seconds * (7.0 + chance.x * 2.0) + number));
    } else if (kind.x == 5.0 || kind.x == 6.0) {  // a shower from a rose, or its drips
        bool drips = kind.x == 6.0;
        float age = fract(drips ? seconds * 0.6 + number / 2.0 + seed : seconds * 1.7 + chance.w);
        vec3 outward = round_at(chance.x * 6.283) * sqrt(chance.y) * (drips ? 0.0 : 0.11);
        float fall = drips ? pow(age, 6.0) : age * (0.6 + 0.4 * age);
        point += (outward * (age + 0.25) - vec3(0.0, 0.24 * fall, 0.0)) * size;
        radius = (drips ? 0.012 * min(age * 2.0, 1.0) : 0.004 + 0.002 * chance.z) * sqrt(size);
        streak = (outward - vec3(0.0, 0.3, 0.0)) * (drips ? 0.012 : 0.05) * size;
        v_colour = vec4(0.62, 0.86, 1.0, 1.0) * 0.85 * min((1.0 - age) * 12.0, 1.0);
    } else if (kind.x == 7.0) {  // a lamp's halo, brought forward to clear the lamp
        float range = distance(point, eye);
        point += (eye - point) * min(0.6 / range, 0.5);
        radius = (0.9 + range * 0.014) * size;
        v_colour = vec4(1.0, 0.72, 0.36, 0.0) * 0.8 * darkness * darkness;
        v_form.x = 0.8;
    } else if (kind.x == 8.0) {  // the shower round a mended object: its stretch, and the seconds since it began
        float age = fract(max(kind.z / 1.6 - chance.x, 0.0)), half_height = kind.y + size;
        point += round_at(chance.y * 6.283 + age * 2.5) * (size * (0.6 + 0.5 * chance.z) + 0.7 * age);
        point.y += (1.6 * chance.w - 1.0) * half_height + 1.4 * age;
        radius = sine(age * 3.1416) * (0.015 + 0.025 * fract(chance.x * 9.0)) * (0.7 + 0.25 * half_height);
        v_colour = mod(number, 2.0) < 1.0 ? vec4(0.24, 0.86, 0.59, 0.8) : vec4(1.0, 0.76, 0.24, 0.8);
    } else if (kind.x == 9.0) {  // stars
        float height = 0.12 + 0.88 * chance.x;
        point = eye + (round_at(chance.y * 6.283) * sqrt(1.0 - height * height) + vec3(0.0, height, 0.0)) * 1400.0;
        radius = (1.2 + chance.z) * 2.3;
        v_colour = vec4(1.0, 1.0, 1.0, 0.0) * stars * (0.3 + chance.w) * min(height * 2.5, 1.0);
    } else if (kind.x == 10.0) {  // the sun or the moon, and its glare
        point = eye + sun_disc * 1400.0;
        radius = (number == 0.0 ? 130.0 : 44.0) * step(-0.03, sun_disc.y) * (1.0 - 0.4 * stars);
        v_colour = number == 0.0 ? vec4(sun_glow * 0.5, 0.0) : vec4(1.0, 0.98, 0.9, 1.0);
        v_form.x = number == 0.0 ? 1.0 : 12.0;
    } else if (kind.x == 11.0) {  // the soft shade under something that hovers
        right = vec3(1.0, 0.0, 0.0), up = vec3(0.0, 0.0, -1.0);
        radius = size;
        v_colour = vec4(0.01, 0.015, 0.05, 0.5);
        v_form.x = 1.1;
    } else if (kind.x == 13.0) {  // a jet as tall as its size, which breaks at the top and falls back
        float age = fract(seconds * 0.95 / sqrt(size + 0.2) + number / 110.0), rise = 0.93 + 0.07 * chance.y;
        vec3 outward = round_at(chance.x * 6.283) * (0.04 + 0.16 * chance.z);
        point += (outward * age * age * 1.4 + vec3(0.0, 4.0 * age * (1.0 - age) * rise, 0.0)) * size;
        radius = (age < 0.5 ? 0.034 : 0.012 + 0.014 * chance.w) * pow(size, 0.7);
        streak = vec3(0.0, (1.0 - 2.0 * age) * 0.07 * size, 0.0);
        v_colour = vec4(daylit * vec3(0.7, 0.9, 1.0) + vec3(0.16, 0.24, 0.3), 1.0) * 0.85 * min((1.0 - age) * 3.0, 1.0);
    } else if (kind.x == 14.0) {  // eight arcs, which leave a ring 0.4 m out and land a metre and a half lower
        float age = fract(seconds * 0.8 + floor(number / 8.0) / 32.0 + chance.w * 0.03), up_by = 1.9 * size;
        vec3 outward = round_at(mod(number, 8.0) * 0.7854 + (chance.x - 0.5) * 0.07 * age);
        point += outward * (0.4 + 1.3 * size * age) + vec3(0.0, (up_by - (up_by + 1.5) * age) * age, 0.0);
        radius = 0.026 + 0.014 * chance.z;
        streak = (outward * 1.3 * size + vec3(0.0, up_by - 2.0 * (up_by + 1.5) * age, 0.0)) * 0.025;
        v_colour = vec4(daylit * vec3(0.7, 0.9, 1.0) + vec3(0.16, 0.24, 0.3), 1.0) * 0.85 * min(size * 2.0, 1.0);
    } else if (kind.x == 15.0) {  // a lamp that catches and dies, under three times a second
        float range = distance(point, eye), beat = fract(seconds / 2.3 + seed);
        point += (eye - point) * min(0.5 * size / range, 0.5);
        radius = (0.7 + range * 0.02) * size;
        float lit = smoothstep(0.07, 0.02, abs(beat - 0.1)) + 0.6 * smoothstep(0.05, 0.01, abs(beat - 0.3));
        v_colour = vec4(1.0, 0.66, 0.26, 0.25) * lit;
        v_form.x = 0.9;
    } else if (kind.x == 16.0) {  // two turning beams, each a row of discs that grow
        float along = 0.45 * pow(1.095, floor(number / 2.0)) * size;
        point += round_at(seconds * 0.6 + number * 3.1416) * along;
        radius = 0.16 * size + 0.12 * along;
        float fading = (1.0 - number / 96.0) * smoothstep(1.0, 3.0, distance(point, eye) / radius);
        v_colour = vec4(1.0, 0.76, 0.38, 0.0) * 0.36 * fading * darkness * darkness;
        v_form.x = 1.0;
        if (number < 2.0) {  // its flare, which swells as a beam comes round to the eye
            float facing = max(dot(normalize(point - emitter.xyz), normalize(eye - emitter.xyz)), 0.0);
            float range = distance(emitter.xyz, eye);
            point = mix(emitter.xyz, eye, min(1.2 / range, 0.5));
            radius = (0.3 + range * 0.03) * size * (1.0 + 1.3 * pow(facing, 24.0));
            v_colour = vec4(1.0, 0.68, 0.3, 0.0) * 0.5 * darkness * darkness;
        }
    } else if (kind.x == 17.0) {  // a lamp's path on the water, which leads to the eye
        vec3 towards = vec3(eye.x - point.x, 0.0, eye.z - point.z);
        float along = chance.x * chance.x * min(length(towards) * 0.7, 26.0 * size);
        towards = normalize(towards + vec3(1e-4, 0.0, 0.0));
        right = vec3(towards.z, 0.0, -towards.x) * 3.5;
        point += towards * along + right * (chance.y - 0.5) * (0.3 + 0.03 * along + 0.1 * sine(seconds + number));
        radius = (0.025 + 0.03 * chance.z) * (1.0 + distance(point, eye) * 0.04);
        v_colour = vec4(1.0, 0.7, 0.26, 0.75) * max(sine(seconds * (1.5 + 2.0 * chance.w) + number), 0.0) * darkness * darkness;
        v_form.x = 1.6;
    } else {  // lanterns, each a glow, its paper and its flame: the seconds since they began
        float layer = mod(number, 3.0);
        float age = max(kind.z - 20.0 * chance.x * chance.x, 0.0);
        point += round_at(chance.y * 6.283) * size * sqrt(chance.z) + round_at(age * 0.35 + chance.w * 40.0) * 1.2;
        point.y += 2.0 + (12.0 + 26.0 * chance.w) * (1.0 - exp(-age / 16.0));
        float lit = min(age * 0.7, 1.0) * min(distance(point, eye) / 6.0, 1.0);
        vec3 paper = mix(vec3(1.0, 0.45, 0.16), vec3(1.0, 0.72, 0.25), fract(chance.w * 7.0));
        radius = (layer == 0.0 ? 1.9 : layer == 1.0 ? 0.48 : 0.36) * step(0.001, lit);
        point.y -= layer == 2.0 ? 0.2 : 0.0;
        streak = vec3(0.0, layer == 1.0 ? 0.14 : 0.0, 0.0);
        v_colour = (layer == 0.0 ? vec4(paper * 0.45, 0.0) : layer == 1.0 ? vec4(paper, 1.0) : vec4(1.0, 0.9, 0.6, 0.3)) * lit;
        v_form.x = layer == 1.0 ? 7.0 : 1.2;
    }
    v_colour *= kind.x == 7.0 ? light_at(int(kind.w), point) : value_at(int(kind.w), emitter.xyz);
    v_colour *= 1.0 - shroud_before(point);
    v_at = corner.xy;
    if (length(streak) > 0.0) {  // it is drawn out along the way that it flies
        right = normalize(cross(streak, point - eye));
        up = cross(normalize(point - eye), right) * (1.0 + length(streak) / max(radius, 0.004));
    }
    gl_Position = view_projection * vec4(point + (right * corner.x + up * corner.y) * radius, 1.0);
}
