// The scene, in linear light.
uniform sampler2D u_picture;
uniform float u_knob;

in vec2 v_uv;

out vec4 o_colour;

void main() {
    vec3 light = texture(u_picture, v_uv).rgb;
    o_colour = vec4(light, 1.0);
}
