in vec3 v_normal;

out vec4 o_colour;

void main() {
    o_colour = vec4((v_normal / length(v_normal) + 1.0) / 2.0, 1);
}
