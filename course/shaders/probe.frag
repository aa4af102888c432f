// Asks a question of each pixel, and paints it magenta where the answer is yes.

uniform vec3 u_colour;
uniform vec3 u_ambient;
uniform vec3 u_light;
uniform vec3 u_to_light;

in vec3 v_normal;

out vec4 o_colour;

void main() {
    // ANCHOR: probe
    float facing = dot(normalize(v_normal), u_to_light);
    o_colour = vec4(u_colour * (u_ambient + u_light * facing), 1.0);
    if (facing < 0.0) {
        o_colour = vec4(1.0, 0.0, 1.0, 1.0);
    }
    // ANCHOR_END: probe
}
