out vec4 o_colour;

void main() {
    o_colour = vec4(1.0, 0.6, 0.2, 1.0);
}
