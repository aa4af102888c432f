in vec3 v_normal;

out vec4 o_colour;

void main() {
    o_colour = vec4(0.5 + 0.5 * v_normal, 1.0);
}
