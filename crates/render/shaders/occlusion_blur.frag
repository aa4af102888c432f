// The mean of a 4 x 4 block. Each tap lands between four texels, which the sampler averages.

uniform sampler2D u_picture;

out vec4 o_colour;

float tap(float x, float y) {
    return texture(u_picture, (gl_FragCoord.xy + vec2(x, y)) / vec2(textureSize(u_picture, 0))).r;
}

void main() {
    o_colour = vec4(vec3(tap(-1.5, -1.5) + tap(0.5, -1.5) + tap(-1.5, 0.5) + tap(0.5, 0.5)) / 4.0, 1.0);
}
