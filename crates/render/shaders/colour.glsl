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

// Brings any amount of light into the range of a screen. Up to a knee it changes nothing, so colours stay true. Beyond
// that the brightest channel bends toward 1, and the colour pales, as an overexposed lamp's does.
vec3 tone_map(vec3 light) {
    const float KNEE = 0.7;
    float peak = max(light.r, max(light.g, light.b));
    if (peak <= KNEE) {
        return light;
    }
    float over = peak - KNEE;
    float mapped = KNEE + (1.0 - KNEE) * over / (over + 1.0 - KNEE);
    float lost = peak - mapped;
    return mix(light * mapped / peak, vec3(mapped), lost / (lost + 14.0));
}

// A float target holds linear light, and is tone-mapped when the frame is finished. Any other holds stored colours.
#if HDR || REFLECTIONS
uniform int u_target_is_float;
#define TARGET_IS_LINEAR (u_target_is_float == 1)
#else
#define TARGET_IS_LINEAR false
#endif

// What a fragment shader writes for this much light.
vec3 target_from_linear(vec3 light) {
    if (TARGET_IS_LINEAR) {
        return light;
    }
    return stored_from_linear(PHYSICAL == 1 ? tone_map(light) : light);
}

// Less than one step of noise, added to a slow gradient so that eight bits show no bands.
float dither(vec2 pixel) {
    return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}

#endif
