// Follows this pixel's ray from where it enters a well's box, cell by cell, to the first cube.

#include "face.glsl"
#include "shade.glsl"

// Every well's cells. An alpha of 0 is empty.
uniform sampler3D u_cells;

in vec3 v_entry;
flat in vec3 v_normal;
flat in vec3 v_low;
flat in vec3 v_size;
flat in vec3 v_texel;

out vec4 o_colour;

void main() {
    // The ray is `v_entry + t * direction`.
    vec3 direction = v_low + v_entry - u_eye;
    vec3 ahead = step(0.0, direction);
    vec3 stride = ahead * 2.0 - 1.0;
    vec3 t_per_cell = 1.0 / max(abs(direction), 1e-9);

    vec3 cell = clamp(floor(v_entry), vec3(0.0), v_size - 1.0);
    vec3 t_next_wall = abs(cell + ahead - v_entry) * t_per_cell;
    vec3 last_cell = ahead * (v_size - 1.0);
    vec3 crossed = abs(v_normal);
    float t = 0.0;

    vec4 paint = texelFetch(u_cells, ivec3(v_texel + cell), 0);
    while (paint.a == 0.0) {
        // Step through whichever wall of this cell comes first.
        t = min(t_next_wall.x, min(t_next_wall.y, t_next_wall.z));
        crossed.x = float(t == t_next_wall.x);
        crossed.y = float(t == t_next_wall.y) * (1.0 - crossed.x);
        crossed.z = 1.0 - crossed.x - crossed.y;
        if (dot(crossed, cell - last_cell) == 0.0) {
            break;
        }
        cell += crossed * stride;
        t_next_wall += crossed * t_per_cell;
        paint = texelFetch(u_cells, ivec3(v_texel + cell), 0);
    }
    if (paint.a == 0.0) {
        discard;
    }

    vec3 normal = -crossed * stride;
    vec3 hit = v_entry + t * direction;
    o_colour = vec4(shade(paint, normal, tangent_of(normal), uv_of(hit - cell - 0.5, normal), v_low + hit), 1.0);

#ifndef PLAIN
    // In the game, a falling piece can be inside the box, so the depth must be the cube's own. In the arena, boxes
    // never overlap and their own depth sorts them, which lets the driver skip hidden pixels before it shades them.
    vec4 clip = u_clip_from_world * vec4(v_low + hit, 1.0);
    gl_FragDepth = clip.z / clip.w * 0.5 + 0.5;
#endif
}
