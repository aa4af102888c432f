// Lamps that shine all round.

#ifndef POINT_LIGHTS_GLSL
#define POINT_LIGHTS_GLSL

uniform int u_point_light_count;
// A column for each light: its position and its radius, and its colour.
uniform mat4 u_point_light_places;
uniform mat4 u_point_light_colours;

// The linear light that arrives at a position, and the way that it comes from.
vec3 point_light(int index, vec3 position, out vec3 to_light) {
    vec4 place = u_point_light_places[index];
    vec3 offset = place.xyz - position;
    float squared = dot(offset, offset);
    to_light = offset * inversesqrt(squared + 1e-6);
    return u_point_light_colours[index].rgb / (1.0 + squared / (place.w * place.w));
}

#endif
