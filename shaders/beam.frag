// A beam's smooth core, and the halo round it.

#include "colour.glsl"

SCREEN_LINEAR in vec2 v_px;
SCREEN_LINEAR in vec4 v_tint;
SCREEN_LINEAR in vec2 v_radius_and_halo_px;
flat in float v_length_px;

out vec4 o_colour;

void main() {
    float outside_px = length(vec2(v_px.x - clamp(v_px.x, 0.0, v_length_px), v_px.y)) - v_radius_and_halo_px.x;
    float core = clamp(0.5 - outside_px, 0.0, 1.0);
    float halo = clamp(1.0 - outside_px / v_radius_and_halo_px.y, 0.0, 1.0);
    float glow = halo * halo * (TARGET_IS_LINEAR ? 0.1 * halo : 0.34);
    // The halo adds light and hides nothing, so it has no alpha.
    o_colour = v_tint * core + vec4(v_tint.rgb, 0.0) * (1.0 - core) * glow;
}
