// The scene, in linear light.
uniform sampler2D u_picture;
uniform float u_knob;

in vec2 v_uv;

out vec4 o_colour;

float encode(float x) {
    return x < 0.0031308 ? x * 12.92 : 1.055 * pow(x, 0.41667) - 0.055;
}

void main() {
    vec3 c = pow(16.0, u_knob) * texture(u_picture, v_uv).rgb;
    float peak = max(max(c.r, c.g), c.b);
    if (peak > 1.0) c = c / peak;
    o_colour = vec4(encode(c.r), encode(c.g), encode(c.b), 1);
}
