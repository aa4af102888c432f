// Its alpha is 0, so each fragment is added to what is there. Each adds 40 of 255 to the red.

out vec4 o_colour;

void main() {
    o_colour = vec4(40.0, 24.0, 12.0, 0.0) / 255.0;
}
