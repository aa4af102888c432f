// What the stages share. Each `stage_*.glsl` gives `sky_light`, `ground` and `RING_LIGHT`, all in linear light.

#include "grid.glsl"
#include "noise.glsl"

uniform float u_seconds;
// From 0, in a calm match, to 1.
uniform float u_heat;

// A point of a pedestal.
struct Ground {
    vec3 colour;
    // How far it bends a reflection, and how much it blurs it, as shares of the picture's height.
    vec2 ripple;
    float blur;
};

// The direction on the compass: a unit vector in x and z. Noise that is taken along it has no seam.
vec2 bearing_of(vec3 direction) {
    return normalize(direction.xz + 1e-6);
}

// Flattens the sphere about the point straight up, without changing any shape (a stereographic projection).
vec2 chart_of(vec3 direction) {
    return direction.xz / (1.0 + direction.y);
}

// One cell in a few has a star, somewhere inside it.
vec3 stars(vec3 direction) {
    vec2 point = chart_of(direction) * 44.0;
    ivec2 cell = ivec2(floor(point));
    float luck = hash(ivec3(cell, 90));
    vec2 place = 0.2 + 0.6 * vec2(hash(ivec3(cell, 91)), hash(ivec3(cell, 92)));
    vec2 offset = (fract(point) - place) * 22.0;
    float twinkle = 0.8 + 0.2 * sin(u_seconds * 2.0 + 40.0 * place.x);
    vec3 colour = mix(vec3(0.5, 0.7, 1.0), vec3(1.0, 0.75, 0.7), fract(luck * 31.0));
    return colour * pow(luck, 9.0) * twinkle * exp(-dot(offset, offset));
}

// What a level mirror reflects of the light that meets it in this direction.
float water_fresnel(vec3 direction) {
    return 0.05 + 0.8 * pow(1.0 - abs(direction.y), 5.0);
}
