uniform vec3 u_colour;
uniform vec3 u_ambient;
uniform vec3 u_light;
uniform vec3 u_to_light;
uniform sampler2D u_shadow_map;
uniform mat4 u_shadow_from_world;
uniform float u_shadow_bias;
uniform float u_knob;

// Both are in the world.
in vec3 v_position;
in vec3 v_normal;

out vec4 o_colour;

void main() {
    vec3 ndc = vec3(u_shadow_from_world * vec4(v_position, 1));
    vec3 s = (ndc + 1.0) / 2.0;
    float hidden = 0.0;
    for (int i = 0; i < 9; i++) {
        vec2 tap = s.xy + (vec2(i % 3, i / 3) - 1.0) * u_knob * 4.0 / float(textureSize(u_shadow_map, 0).x);
        if (s.z > textureLod(u_shadow_map, tap, 0.0).x + u_shadow_bias) hidden += 1.0 / 9.0;
    }
    if (any(greaterThan(abs(ndc), vec3(1)))) hidden = 0.0;
    vec3 direct = (1.0 - hidden) * max(0.0, dot(u_to_light, normalize(v_normal))) * u_light;
    o_colour = vec4(u_colour * u_ambient + u_colour * max(direct, 0.0), 1);
}
