uniform vec3 u_ambient;
uniform vec3 u_light;
uniform vec3 u_to_light;

in vec3 v_normal;
in vec3 v_colour;

out vec4 o_colour;

void main() {
    float facing = max(dot(normalize(v_normal), u_to_light), 0.0);
    o_colour = vec4(v_colour * (u_ambient + u_light * facing), 1.0);
}
