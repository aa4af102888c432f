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
    o_colour = vec4(u_colour, 1.0);
}
