uniform vec3 u_colour;
uniform vec3 u_ambient;
uniform vec3 u_light;
uniform vec3 u_to_light;
uniform sampler2D u_shadow_map;
uniform mat4 u_shadow_from_world;
uniform float u_shadow_bias;
uniform float u_knob;

in vec3 v_position;
in vec3 v_normal;

out vec4 o_colour;

// ANCHOR: test
// 1 if the light reaches a point, which is given by its place in the map and its depth, and otherwise 0.
float is_lit(vec3 point) {
    float nearest = texture(u_shadow_map, point.xy).r;
    return point.z - u_shadow_bias <= nearest ? 1.0 : 0.0;
}
// ANCHOR_END: test

void main() {
    // ANCHOR: project
    vec4 clip = u_shadow_from_world * vec4(v_position, 1.0);
    vec3 point = 0.5 * clip.xyz / clip.w + 0.5;
    // ANCHOR_END: project

    // ANCHOR: taps
    // Eight taps on a small spiral. With the knob at 0 they are all in one place.
    float lit = 0.0;
    for (int tap = 0; tap < 8; tap++) {
        float angle = 2.39996 * float(tap);
        float radius = 0.004 * u_knob * sqrt((float(tap) + 0.5) / 8.0);
        lit += is_lit(point + radius * vec3(cos(angle), sin(angle), 0.0)) / 8.0;
    }
    // ANCHOR_END: taps

    // ANCHOR: sum
    float facing = max(dot(normalize(v_normal), u_to_light), 0.0);
    o_colour = vec4(u_colour * (u_ambient + u_light * facing * lit), 1.0);
    // ANCHOR_END: sum
}
