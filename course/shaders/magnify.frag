// Copies the finished picture to its place, with each of its pixels as a square.

uniform sampler2D u_picture;
uniform vec2 u_corner_px;
uniform float u_pixel_size;

out vec4 o_colour;

void main() {
    ivec2 pixel = ivec2((gl_FragCoord.xy - u_corner_px) / u_pixel_size);
    o_colour = vec4(texelFetch(u_picture, pixel, 0).rgb, 1.0);
}
