// A pane's tint, with a line between its cells.

#include "grid.glsl"
#include "tint.glsl"

in vec2 v_cells;
in vec4 v_tint;
flat in vec3 v_grid_light;

out vec4 o_colour;

void main() {
    o_colour = target_tint(v_tint + vec4(v_grid_light * grid(v_cells), 0.0));
}
