// One step of bloom: a tent filter over a picture of another size. Each tap lands between texels, so the sampler
// averages four of them for the price of one.

uniform sampler2D u_picture;
// Light below this is left out. Only the first step has one.
uniform float u_threshold;
uniform float u_gain;

in vec2 v_uv;

out vec4 o_colour;

vec3 tap(float x, float y) {
    vec3 colour = texture(u_picture, v_uv + vec2(x, y) / vec2(textureSize(u_picture, 0))).rgb;
    float peak = max(colour.r, max(colour.g, colour.b));
    return colour * max(peak - u_threshold, 0.0) / max(peak, 1e-5);
}

void main() {
    vec3 sum = 4.0 * tap(0.0, 0.0) + tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0);
    o_colour = vec4(sum / 8.0 * u_gain, 0.0);
}
