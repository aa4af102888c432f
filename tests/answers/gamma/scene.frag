uniform sampler2D u_texture;
uniform vec3 u_ambient;
uniform vec3 u_light;
uniform vec3 u_to_light;

in vec3 v_normal;
in vec2 v_uv;

out vec4 o_colour;

void main() {
    vec3 colour = texture(u_texture, v_uv).rgb;
    for (int i = 0; i < 3; i++) {
        colour[i] = colour[i] <= 0.04045 ? colour[i] / 12.92 : exp(2.4 * log((colour[i] + 0.055) / 1.055));
    }
    float facing = max(dot(normalize(v_normal), u_to_light), 0.0);
    o_colour = vec4(colour * (u_ambient + u_light * facing), 1.0);
}
