// A texture, a light and a shadow at once, so that many things can go wrong.

uniform vec3 u_colour;
uniform vec3 u_ambient;
uniform vec3 u_light;
uniform vec3 u_to_light;
uniform sampler2D u_shadow_map;
uniform mat4 u_shadow_from_world;
uniform float u_shadow_bias;
uniform sampler2D u_texture;

in vec3 v_position;
in vec3 v_normal;
in vec2 v_uv;

out vec4 o_colour;

vec3 linear_from_srgb(vec3 stored) {
    vec3 toe = stored / 12.92;
    vec3 curve = pow((stored + 0.055) / 1.055, vec3(2.4));
    return mix(toe, curve, step(0.04045, stored));
}

void main() {
    vec3 colour = u_colour * (0.4 + linear_from_srgb(texture(u_texture, v_uv).rgb));
    vec3 point = 0.5 * (u_shadow_from_world * vec4(v_position, 1.0)).xyz + 0.5;
    float lit = step(point.z - u_shadow_bias, texture(u_shadow_map, point.xy).r);
    float facing = max(dot(normalize(v_normal), u_to_light), 0.0);
    o_colour = vec4(colour * (u_ambient + u_light * facing * lit), 1.0);
}
