// Light adds up linearly, but colours are stored and shown with a gamma. This game takes that gamma as exactly 2:
// it is close to sRGB's curve, and a square root costs a software renderer far less than pow().

vec3 linear_from_stored(vec3 colour) {
    return GAMMA == 1 ? colour * colour : colour;
}

vec3 stored_from_linear(vec3 light) {
    vec3 stored = GAMMA == 1 ? sqrt(light) : light;
    return DOUBLED_GAMMA == 1 ? sqrt(stored) : stored;
}

// Less than one step of noise, added to a slow gradient so that eight bits show no bands.
float dither(vec2 pixel) {
    return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}
