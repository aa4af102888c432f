// Follows this pixel's ray from where it enters a grid's box to the first cube.

#include "face.glsl"
#include "shade.glsl"

// Every grid's cells, with y as the last axis. A cube's word is its material, whose top byte is never 0. An empty cell's
// word has three bits for each diagonal direction, which say how many further cells that way are all empty too.
uniform usampler3D u_cells;
const uint LEAST_CUBE = 1u << 24;

#ifdef ORTHOGRAPHIC
uniform vec3 u_forward;
#endif

flat in mat3 v_direction_from_pixel;
// Positions are measured from the box's least corner, where they stay small and exact.
flat in vec3 v_eye;
flat in vec3 v_size;
flat in vec3 v_texel;
flat in vec4 v_clip_z;
flat in vec4 v_clip_w;

out vec4 o_colour;

// A point on a wall is pushed this far along, so that it counts as in the cell beyond. It is ten times the rounding
// error in the tallest grid, so every step makes progress.
const float NUDGE = 0.0002;
// Each step crosses a wall, and a grid has at most 127 cells along each axis, so no ray takes this many. It is there for
// a driver whose rounding is worse, since a loop that never ends hangs the whole desktop.
const int MOST_STEPS = 3 * 128;

float least(vec3 v) {
    return min(v.x, min(v.y, v.z));
}

float greatest(vec3 v) {
    return max(v.x, max(v.y, v.z));
}

void main() {
#ifdef ORTHOGRAPHIC
    // Rays are parallel, so the pixel decides where its ray lies, and not which way it goes.
    vec3 start = v_direction_from_pixel * vec3(gl_FragCoord.xy, 1.0);
    vec3 direction = u_forward;
#else
    vec3 start = v_eye;
    vec3 direction = v_direction_from_pixel * vec3(gl_FragCoord.xy, 1.0);
#endif
    // 1 on each axis along which the ray goes up, and 0 on the others; then +1 and -1.
    vec3 ahead = step(0.0, direction);
    vec3 stride = ahead * 2.0 - 1.0;
    vec3 t_per_cell = stride / max(abs(direction), 1e-9);

    // From here on, the ray is `entry + t * direction`.
    vec3 far_walls = ahead * v_size;
    vec3 entry = start + direction * greatest((v_size - far_walls - start) * t_per_cell);
    entry = clamp(entry, vec3(NUDGE), v_size - NUDGE);
    vec3 nudged = entry + stride * NUDGE;
    float t_exit = least((far_walls - stride * 3.0 * NUDGE - entry) * t_per_cell);
    vec3 to_far_corner = ahead - entry;
    uint octant_shift = uint(dot(ahead, vec3(3.0, 6.0, 12.0)));

    vec3 cell = floor(entry);
    float t = -1e30;
    uint word;
    int steps = 0;
    do {
        word = texelFetch(u_cells, ivec3(v_texel + cell).xzy, 0).r;
        if (word >= LEAST_CUBE) {
            break;
        }
        // Leave the empty cube ahead through whichever of its far walls comes first.
        float clearance = float(int(word >> octant_shift & 7u));
        t = least((cell + to_far_corner + stride * clearance) * t_per_cell);
        cell = floor(nudged + t * direction);
        steps += 1;
    } while (t < t_exit && steps < MOST_STEPS);
    // Asked of t, not of the word: llvmpipe goes on fetching for a finished pixel while its neighbours loop.
    if (t >= t_exit || steps == MOST_STEPS) {
        discard;
    }

    // The ray came in through the last of the cube's three near walls that it crossed.
    vec3 t_near = (cell + to_far_corner - stride) * t_per_cell;
    t = greatest(t_near);
    vec3 normal = -stride * (t == t_near.y ? vec3(0.0, 1.0, 0.0) : t == t_near.x ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0));
    vec3 hit = entry + t * direction;
    vec4 material = vec4(ivec4(word, word >> 8, word >> 16, word >> 24) & 255) / 255.0;
    o_colour = vec4(shade(material, normal, tangent_of(normal), uv_of(hit, normal), hit - v_eye), 1.0);

    // The depth is the cube's own and not the box's, so that other things can reach into the box.
    gl_FragDepth = dot(v_clip_z, vec4(hit, 1.0)) / dot(v_clip_w, vec4(hit, 1.0)) * 0.5 + 0.5;
}
