// A square that covers the picture, so that a fragment shader runs once for every pixel.

layout(location = 0) in vec3 a_position;

out vec2 v_uv;

void main() {
    v_uv = 0.5 * a_position.xy + 0.5;
    gl_Position = vec4(a_position.xy, 0.0, 1.0);
}
