// A polished deck over a planet's night side, just before its sunrise.

#include "scenery.glsl"

const vec3 RING_LIGHT = vec3(0.22, 0.3, 1.0);
const vec3 TO_PLANET = normalize(vec3(0.0, -0.82, -0.57));
// Of the angle from the planet's middle to its edge.
const float PLANET_COSINE = 0.66;
const vec3 TO_SUN = normalize(vec3(0.16, -0.08, -1.0));

vec3 nebula(vec3 direction) {
    vec2 point = chart_of(direction) * 3.6;
    vec2 swirl = vec2(noise(point * 1.7 + 0.01 * u_seconds, 1), noise(point * 1.7, 2));
    float wisps = fractal(point * 5.0 + 2.5 * swirl, 40);
    float cloud = smoothstep(0.3, 1.0, 0.72 * fractal(point + 0.9 * swirl, 3) + 0.33 * wisps);
    float band = dot(direction, vec3(0.3, 0.94, 0.12));
    vec3 colour = mix(vec3(0.015, 0.07, 0.2), vec3(0.15, 0.02, 0.17), smoothstep(0.25, 0.75, swirl.y));
    return vec3(0.002, 0.002, 0.008) + colour * cloud * (0.1 + cloud) * exp(-7.0 * band * band) * (0.7 + 0.7 * u_heat);
}

vec3 planet(vec3 direction, float cosine) {
    // Where the ray meets a sphere whose middle is one unit away.
    float inside = sqrt(cosine * cosine - PLANET_COSINE * PLANET_COSINE);
    vec3 normal = normalize(direction * (cosine - inside) - TO_PLANET);
    vec2 point = chart_of(normal) * 20.0 + vec2(0.012 * u_seconds, 0.0);

    float land = fractal(point, 10);
    float cloud = smoothstep(0.45, 0.8, fractal(point * 2.3 + 2.0 * land, 20));
    float dawn = smoothstep(-0.75, 0.1, dot(normal, TO_SUN));
    vec3 surface = mix(vec3(0.004, 0.016, 0.06), vec3(0.1, 0.14, 0.26), cloud) * (0.14 + 1.1 * dawn * dawn);

    float towns = smoothstep(0.72, 1.0, noise(point * 130.0, 30) * noise(point * 47.0, 32) + 0.25) * smoothstep(0.5, 0.8, fractal(point * 7.0, 33));
    towns *= smoothstep(0.46, 0.56, land) * (1.0 - cloud) * (1.0 - dawn);
    return surface + vec3(0.7, 0.3, 0.06) * towns;
}

vec3 sky_light(vec3 direction) {
    float cosine = dot(direction, TO_PLANET);
    // Above the planet's edge, this is positive.
    float height = PLANET_COSINE - cosine;
    vec3 light;
    float air;
    if (height > 0.0) {
        light = nebula(direction) + stars(direction);
        air = exp(-170.0 * height) + 0.16 * exp(-26.0 * height);
    } else {
        light = planet(direction, cosine);
        air = 0.7 * exp(150.0 * height) + 0.46 * exp(36.0 * height);
    }
    float sunward = max(dot(direction, TO_SUN), 0.0);
    vec3 air_colour = vec3(0.025, 0.13, 0.5) * (0.3 + pow(sunward, 6.0)) + vec3(1.3, 0.6, 0.3) * pow(sunward, 130.0);
    return light + air * air_colour * (1.0 + 0.7 * u_heat);
}

Ground ground(vec2 point) {
    return Ground(vec3(0.004, 0.005, 0.016) * (1.0 + 2.4 * grid(point * 0.5)), vec2(0.0), 0.002);
}
