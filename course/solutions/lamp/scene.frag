uniform vec3 u_colour;
uniform vec3 u_ambient;
uniform vec3 u_light;
uniform vec3 u_lamp_position;
uniform vec3 u_eye;
uniform float u_specular;
uniform float u_shininess;

// Both are in the world.
in vec3 v_position;
in vec3 v_normal;

out vec4 o_colour;

void main() {
    vec3 normal = normalize(v_normal);
    vec3 ambient = u_ambient * (0.5 + 0.5 * normal.y);

    float d = distance(u_lamp_position, v_position);
    vec3 to_lamp = (u_lamp_position - v_position) / d;
    vec3 strength = u_light * 9.0 / (d * d);
    float facing = max(dot(normal, to_lamp), 0.0);

    vec3 to_eye = normalize(u_eye - v_position);
    float alignment = dot(normal, normalize(to_lamp + to_eye));
    float highlight = u_specular * pow(max(alignment, 0.0), u_shininess);

    o_colour = vec4(u_colour * ambient + (u_colour + highlight) * strength * facing, 1.0);
}
