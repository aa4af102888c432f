uniform sampler2D u_texture;
uniform vec3 u_ambient;
uniform vec3 u_light;
uniform vec3 u_to_light;

in vec3 v_normal;
in vec2 v_uv;

out vec4 o_colour;

vec3 linear_from_srgb(vec3 stored) {
    vec3 toe = stored / 12.92;
    vec3 curve = pow((stored + 0.055) / 1.055, vec3(2.4));
    return mix(toe, curve, step(0.04045, stored));
}

void main() {
    vec3 colour = linear_from_srgb(texture(u_texture, v_uv).rgb);
    float facing = max(dot(normalize(v_normal), u_to_light), 0.0);
    o_colour = vec4(colour * (u_ambient + u_light * facing), 1.0);
}
