layout(location = 0) in vec3 a_position;

void main() {
    gl_Position = vec4(2.6 * a_position.xy + vec2(0.0, 0.5), 0.0, 1.0);
}
