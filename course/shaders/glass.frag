uniform vec3 u_colour;

out vec4 o_colour;

void main() {
    float alpha = 0.5;
    o_colour = vec4(alpha * u_colour, alpha);
}
