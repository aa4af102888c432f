uniform vec3 u_colour;
uniform vec3 u_ambient;
uniform vec3 u_light;
uniform vec3 u_to_light;
uniform vec3 u_eye;
uniform float u_specular;
uniform float u_shininess;

in vec3 v_position;
in vec3 v_normal;

out vec4 o_colour;

void main() {
    // ANCHOR: diffuse
    vec3 normal = normalize(v_normal);
    float facing = max(dot(normal, u_to_light), 0.0);
    // ANCHOR_END: diffuse

    // ANCHOR: specular
    vec3 to_eye = normalize(u_eye - v_position);
    vec3 halfway = normalize(u_to_light + to_eye);
    float highlight = u_specular * pow(max(dot(normal, halfway), 0.0), u_shininess);
    // ANCHOR_END: specular

    // ANCHOR: sum
    vec3 light = u_colour * u_ambient + (u_colour + highlight) * u_light * facing;
    o_colour = vec4(light, 1.0);
    // ANCHOR_END: sum
}
