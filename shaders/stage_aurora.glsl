// A frozen lake among mountains, under the northern lights.

#include "scenery.glsl"

const vec3 RING_LIGHT = vec3(0.1, 0.85, 0.6);

// A curtain has a sharp, wandering hem, and fades upward in rays, from green to violet.
vec3 curtain(vec2 bearing, float height, float hem, int layer) {
    vec2 drift = vec2(0.02, 0.013) * u_seconds;
    float fold = noise(bearing * 2.6 + drift, layer) + 0.3 * noise(bearing * 8.0 - 2.0 * drift, layer + 1);
    float above = height - hem - 0.2 * (fold - 0.65);
    float rays = noise(bearing * (46.0 + 5.0 * fold) + 6.0 * drift, layer + 2);
    float patches = smoothstep(0.2, 0.85, noise(bearing * 2.2 - drift, layer + 3));
    float strength = smoothstep(-0.012, 0.02, above) * exp(-max(above, 0.0) * (19.0 - 9.0 * rays));
    vec3 colour = mix(vec3(0.02, 0.36, 0.15), vec3(0.26, 0.05, 0.5), smoothstep(0.02, 0.2, above));
    return colour * (strength * (0.55 + 0.45 * rays) + 0.03 * exp(-14.0 * abs(above))) * patches;
}

vec3 above_ice(vec3 direction) {
    vec2 bearing = bearing_of(direction);
    float height = direction.y;
    vec3 light = vec3(0.001, 0.003, 0.011) + vec3(0.004, 0.026, 0.042) * exp(-8.0 * height) + stars(direction);
    vec3 aurora = curtain(bearing, height, 0.2, 0) + 0.7 * curtain(bearing, height, 0.1, 10);
    light += aurora * (0.8 + 0.9 * u_heat);
    if (height < 0.13) {
        // Folding the noise about its middle makes sharp ridges.
        float ridge = 1.0 - 2.0 * abs(fractal(bearing * 4.5, 20) - 0.5);
        float top = 0.075 * ridge * ridge * (0.35 + noise(bearing * 2.0, 25));
        float crags = fractal(bearing * 42.0 + vec2(60.0, 25.0) * height, 30);
        float snow = smoothstep(0.42, 0.62, crags + 0.55 * height / top - 0.3);
        vec3 rock = mix(vec3(0.002, 0.005, 0.011), vec3(0.014, 0.04, 0.06), snow);
        light = mix(rock, light, smoothstep(0.0, 0.0012, height - top));
    }
    return light;
}

// Thin, pale lines where a noise crosses its middle.
float cracks(vec2 point) {
    return exp(-260.0 * abs(fractal(point, 40) - 0.5));
}

vec3 sky_light(vec3 direction) {
    if (direction.y >= 0.0) {
        return above_ice(direction);
    }
    float down = -direction.y;
    vec2 point = direction.xz / (down + 0.02);
    float frost = smoothstep(0.4, 0.85, fractal(point * vec2(0.7, 1.3), 50));
    vec3 mirrored = normalize(vec3(direction.x, down * (1.0 + 0.25 * frost), direction.z));
    vec3 ice = vec3(0.001, 0.005, 0.012) + vec3(0.005, 0.016, 0.026) * (frost + cracks(point * 0.9) * smoothstep(0.05, 0.3, down));
    return ice + above_ice(mirrored) * (0.08 + 0.6 * water_fresnel(direction)) * (1.0 - 0.7 * frost);
}

Ground ground(vec2 point) {
    float frost = noise(point * 0.6, 60);
    return Ground(vec3(0.003, 0.012, 0.022) * (0.6 + frost), vec2(0.0), 0.002 + 0.008 * frost);
}
