// The depth buffer's value: white at the near plane and black at the far one. A darker line marks each fiftieth.

out vec4 o_colour;

void main() {
    float depth = gl_FragCoord.z;
    float line = fract(50.0 * depth) < 0.12 ? 0.7 : 1.0;
    o_colour = vec4(vec3(sqrt(1.0 - depth) * line), 1.0);
}
