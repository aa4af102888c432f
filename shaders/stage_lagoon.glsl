// Still water among islands, as the sun goes down.

#include "scenery.glsl"

const vec3 RING_LIGHT = vec3(1.0, 0.42, 0.16);
const vec2 SUN_BEARING = normalize(vec2(0.0, -1.0));

// The sky alone, for a direction above the horizon.
vec3 dusk(vec3 direction) {
    float height = direction.y;
    float sunward = 0.5 + 0.5 * dot(bearing_of(direction), SUN_BEARING);
    float glow = pow(sunward, 26.0) * (1.0 + 0.6 * u_heat);
    vec3 light = vec3(0.007, 0.008, 0.04);
    light += vec3(0.085, 0.016, 0.075) * exp(-6.5 * height) * (0.5 + 0.5 * sunward + glow);
    light += vec3(0.5, 0.13, 0.02) * exp(-17.0 * height) * (0.1 + glow);

    // It sinks as the match heats up.
    vec3 to_sun = normalize(vec3(SUN_BEARING.x, 0.05 - 0.03 * u_heat, SUN_BEARING.y));
    float from_sun = distance(direction, to_sun);
    light += vec3(2.4, 1.0, 0.2) * (1.0 - smoothstep(0.018, 0.021, from_sun)) + vec3(0.5, 0.14, 0.02) * exp(-22.0 * from_sun);

    // The clouds lie in a level sheet, so they crowd toward the horizon. The sun lights their thin edges.
    vec2 sheet = direction.xz / (height + 0.09) * vec2(0.55, 1.1) + vec2(0.012 * u_seconds, 0.0);
    float cloud = smoothstep(0.48, 0.78, fractal(sheet, 1)) * smoothstep(0.015, 0.09, height);
    vec3 lit_edge = vec3(0.5, 0.1, 0.1) * (0.16 + glow) * exp(-4.0 * height);
    return mix(light, mix(lit_edge, vec3(0.016, 0.008, 0.032), cloud), min(2.0 * cloud, 0.9));
}

// Two ranges of islands stand before the sky, with a gap for the sun. The further one is hazier.
vec3 above_water(vec3 direction) {
    vec3 light = dusk(direction);
    if (direction.y < 0.16) {
        vec2 bearing = bearing_of(direction);
        float room = smoothstep(0.03, 0.5, distance(bearing, SUN_BEARING));
        float far_top = 0.15 * (fractal(bearing * 7.0, 10) - 0.28) * sqrt(room) - 0.004;
        float near_top = 0.36 * (fractal(bearing * 5.0, 20) - 0.46) * room - 0.004;
        light = mix(light * 0.42 + vec3(0.004, 0.002, 0.012), light, smoothstep(0.0, 0.0012, direction.y - far_top));
        light = mix(vec3(0.007, 0.004, 0.016), light, smoothstep(0.0, 0.0012, direction.y - near_top));
    }
    return light;
}

vec2 waves(vec2 point) {
    vec2 drift = vec2(0.1, 0.3) * u_seconds;
    float broad = noise(point * vec2(0.8, 2.0) + drift, 30) - 0.5;
    float fine = noise(point * vec2(2.6, 6.0) - 1.7 * drift, 31) - 0.5;
    return vec2(0.4 * fine, broad + 0.7 * fine);
}

vec3 sky_light(vec3 direction) {
    if (direction.y >= 0.0) {
        return above_water(direction);
    }
    // Far waves are smaller than a pixel, so they are calmed.
    float down = -direction.y;
    vec2 slope = waves(2.2 * direction.xz / (down + 0.01)) * smoothstep(-0.04, 0.13, down);
    vec3 mirrored = normalize(vec3(direction.x + 0.05 * slope.x, abs(down + 0.5 * down * slope.y + 0.06 * slope.y), direction.z));
    return vec3(0.001, 0.006, 0.014) + above_water(mirrored) * (0.12 + 0.8 * water_fresnel(mirrored));
}

// A jetty of wet, dark boards.
Ground ground(vec2 point) {
    float board = hash(ivec3(floor(point.x), 0, 40));
    vec3 colour = vec3(0.014, 0.007, 0.011) * (0.7 + 0.6 * board) * (1.0 - 0.8 * grid(vec2(point.x, 0.5)));
    return Ground(colour, 0.012 * waves(0.35 * point).yx, 0.002);
}
