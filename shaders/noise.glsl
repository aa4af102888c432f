// Smooth randomness, for clouds, hills and ripples. It works on integers, so every driver gives the same picture.

#ifndef NOISE_GLSL
#define NOISE_GLSL

// From 0 to 1, and unrelated to the next cell's.
float hash(ivec3 cell) {
    uvec3 parts = uvec3(cell) * uvec3(0x8da6b343u, 0xd8163841u, 0xcb1ab31fu);
    uint bits = parts.x + parts.y + parts.z;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    return float(int(bits >> 8)) / 16777216.0;
}

// Value noise: a random number at each whole point, and a smooth blend between them. Each `layer` is another noise.
float noise(vec2 point, int layer) {
    ivec3 cell = ivec3(floor(point), layer);
    vec2 share = smoothstep(0.0, 1.0, fract(point));
    float below = mix(hash(cell), hash(cell + ivec3(1, 0, 0)), share.x);
    float above = mix(hash(cell + ivec3(0, 1, 0)), hash(cell + ivec3(1, 1, 0)), share.x);
    return mix(below, above, share.y);
}

// A sum of noises, each twice as fine and half as strong as the last. Each is turned, to hide their grids.
float fractal(vec2 point, int layer) {
    const mat2 FINER = mat2(1.7, 1.1, -1.1, 1.7);
    float sum = 0.52 * noise(point, layer);
    sum += 0.26 * noise(FINER * point, layer + 1);
    sum += 0.14 * noise(FINER * FINER * point, layer + 2);
    return sum + 0.08 * noise(FINER * FINER * FINER * point, layer + 3);
}

#endif
