// Light adds up linearly, but colours are stored and shown on a curve that spends more steps on the darks.

#ifndef COLOUR_GLSL
#define COLOUR_GLSL

#if SRGB

// The sRGB curve: a straight piece near black, and then a power.
vec3 gamma_decode(vec3 colour) {
    return mix(colour / 12.92, pow((colour + 0.055) / 1.055, vec3(2.4)), step(0.04045, colour));
}

vec3 gamma_encode(vec3 light) {
    return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

#else

// A gamma of exactly 2 is close to that, and a square root costs a software renderer far less than pow().
vec3 gamma_decode(vec3 colour) {
    return colour * colour;
}

vec3 gamma_encode(vec3 light) {
    return sqrt(light);
}

#endif

vec3 linear_from_stored(vec3 colour) {
    return GAMMA == 1 ? gamma_decode(colour) : colour;
}

vec3 stored_from_linear(vec3 light) {
    vec3 stored = GAMMA == 1 ? gamma_encode(light) : light;
    return DOUBLED_GAMMA == 1 ? gamma_encode(stored) : stored;
}

// Less than one step of noise, added to a slow gradient so that eight bits show no bands.
float dither(vec2 pixel) {
    return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}

#endif
