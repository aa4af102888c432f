// Dark tiles, and a pool of each player's colour round the foot of their well.

#include "colour.glsl"
#include "grid.glsl"
#include "shadow.glsl"

// Each well's footprint: its centre's x and z, then half its width and depth.
uniform vec4 u_foot_1;
uniform vec4 u_foot_2;
uniform vec3 u_colour_1;
uniform vec3 u_colour_2;

in vec2 v_ground;
in vec2 v_disc;

out vec4 o_colour;

vec3 pool(vec4 foot, vec3 colour) {
    vec2 outside = max(abs(v_ground - foot.xy) - foot.zw, 0.0);
    float squared = dot(outside, outside);
    // The light falls off with distance, and the well shades the ground that it touches.
    return colour * (0.2 + min(squared, 0.8)) / (1.0 + 0.22 * squared);
}

void main() {
    vec3 pools = pool(u_foot_1, u_colour_1) + pool(u_foot_2, u_colour_2);
    float lamp = 0.45 + 0.55 * lamplight(vec3(v_ground.x, 0.0, v_ground.y), vec3(0.0, 1.0, 0.0));
    vec3 colour = (vec3(0.05, 0.05, 0.115) + 0.34 * pools) * (1.0 + 0.8 * grid(v_ground * 0.5)) * lamp;

    // A lit ring runs just inside the edge, with a glow on its inner side.
    float out_squared = dot(v_disc, v_disc);
    float ring = max(1.0 - abs(out_squared - 0.975) / (1.3 * fwidth(out_squared)), 0.0);
    float inner_glow = max(out_squared - 0.7, 0.0) * step(out_squared, 0.975);
    colour += vec3(0.42, 0.36, 0.85) * (0.6 * ring + 1.7 * inner_glow * inner_glow);
    o_colour = vec4(colour + dither(gl_FragCoord.xy), 1.0);
}
