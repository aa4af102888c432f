// A see-through cube with bright edges. Its glow is its strength.

#include "tint.glsl"

flat in vec4 v_paint;
flat in vec3 v_normal;
flat in float v_glow;
in vec2 v_uv;

out vec4 o_colour;

void main() {
    // The distance to the face's border, in pixels, so that the edge is as crisp from near as from far.
    vec2 border_px = (0.5 - abs(v_uv)) / fwidth(v_uv);
    float edge = clamp(1.9 - min(border_px.x, border_px.y), 0.0, 1.0);
    float cover = min(v_glow * mix(0.3 + 0.12 * v_normal.y + 0.05 * v_normal.z, 0.95, edge), 1.0);
    o_colour = target_tint(vec4(mix(v_paint.rgb, vec3(1.0), 0.25 * edge) * cover, cover));
}
