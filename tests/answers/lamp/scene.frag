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
    vec3 N = normalize(v_normal), L = u_lamp_position - v_position;
    vec3 c = u_colour * mix(vec3(0), u_ambient, (N.y + 1.0) / 2.0);
    if (dot(N, L) > 0.0) {
        vec3 E = 9.0 * u_light * dot(N, L) * pow(dot(L, L), -1.5);
        vec3 H = normalize(normalize(L) - normalize(v_position - u_eye));
        c += E * u_colour;
        c += E * u_specular * pow(clamp(dot(H, N), 0.0, 1.0), u_shininess);
    }
    o_colour = vec4(c, 1);
}
