// What lies between the eye and a surface: haze, and the focus bubble's shroud. Colours here are sRGB.

uniform vec3 eye;
uniform vec3 sun;
uniform vec4 bubble;  // centre and radius
uniform vec4 shroud;  // tint and opacity
uniform float cocoon;

out vec4 fragment;

const vec3 ZENITH = vec3(0.435, 0.718, 0.910);
const vec3 HORIZON = vec3(0.988, 0.914, 0.812);
const vec3 HAZE = vec3(0.86, 0.89, 0.86);

// The bubble is the far side of a sphere. Worked out here, it costs no second pass over the screen.
vec3 shrouded(vec3 colour, vec3 ray, float range) {
    vec3 to_centre = bubble.xyz - eye;
    float along = dot(ray, to_centre);
    float inside = along * along - dot(to_centre, to_centre) + bubble.w * bubble.w;
    float wall = along + sqrt(max(inside, 0.0));
    return mix(colour, shroud.rgb, inside > 0.0 && wall > 0.0 && wall < range ? shroud.a : 0.0);
}

vec3 through_air(vec3 colour, vec3 point) {
    float range = length(point - eye);
    return shrouded(mix(colour, HAZE, range / (range + 520.0)), (point - eye) / range, range);
}
