// Follows this pixel's ray from where it enters a box of cells to the first cube.

#if PER_SAMPLE
#extension GL_ARB_sample_shading : require
#endif

#include "face.glsl"
#include "shade.glsl"

// The cells, with y as the last axis. A cube's word is its material, whose top byte is never 0. An empty cell's word has
// four bits for each of -x, +x, -y, +y, -z and +z, which say how far an empty box round it reaches that way.
uniform usampler3D u_cells;
const uint LEAST_CUBE = 1u << 24;

#if ORTHOGRAPHIC
uniform vec4 u_viewer;
#endif

flat in mat3 v_ray_from_pixel;
// Positions are measured from the box's least corner, where they stay small and exact.
flat in vec3 v_eye;
flat in vec3 v_size;
flat in vec3 v_texel;
flat in vec4 v_clip_z;
flat in vec4 v_clip_w;

out vec4 o_colour;

// A point on a wall is pushed along by this much, and by this share of the way that it has come, so that it counts as
// in the cell beyond. Both are several times the rounding error, so every step makes progress.
const float NUDGE = 0.00002;
const float STRETCH = 1.000001;
// Each step crosses a wall, so no ray takes this many. It is there for a driver whose rounding is worse, since a loop
// that never ends hangs the whole desktop.
const int MOST_STEPS = 10000;

// The points `start + t * direction`.
struct Ray {
    vec3 start;
    vec3 direction;
};

Ray ray_through(vec2 pixel) {
#if ORTHOGRAPHIC
    return Ray(v_ray_from_pixel * vec3(pixel, 1.0), -u_viewer.xyz);
#else
    return Ray(v_eye, v_ray_from_pixel * vec3(pixel, 1.0));
#endif
}

float least(vec3 v) {
    return min(v.x, min(v.y, v.z));
}

float greatest(vec3 v) {
    return max(v.x, max(v.y, v.z));
}

void main() {
#if PER_SAMPLE
    Ray ray = ray_through(floor(gl_FragCoord.xy) + gl_SamplePosition);
#else
    Ray ray = ray_through(gl_FragCoord.xy);
#endif
    // 1 on each axis along which the ray goes up, and 0 on the others; then +1 and -1.
    vec3 ahead = step(0.0, ray.direction);
    vec3 stride = ahead * 2.0 - 1.0;
    vec3 speed = max(abs(ray.direction), 1e-9);
    vec3 t_per_cell = 1.0 / speed;

    // The box is mirrored so that the ray goes up along every axis.
    vec3 mirror_origin = (1.0 - ahead) * v_size;
    vec3 start = (ray.start - mirror_origin) * stride;
    float t_entry = greatest(-start * t_per_cell);
    // A cube in which the ray starts shows it no face.
    bool may_hit = true;
#if CLIPPED
    vec4 near_plane = v_clip_z + v_clip_w;
    float t_near_plane = -dot(near_plane, vec4(ray.start, 1.0)) / dot(near_plane.xyz, ray.direction);
    may_hit = t_entry >= t_near_plane;
    t_entry = max(t_entry, t_near_plane);
#endif
    vec3 entry = max(start + t_entry * speed, 0.0);

    // From here on, `t` counts from the entry, and cells from the entry's cell.
    vec3 first_cell = floor(entry);
    vec3 first_texel = v_texel + mirror_origin + (first_cell + 0.5) * stride;
    entry -= first_cell;
    float t_exit = least((v_size - first_cell - entry) * t_per_cell) / (STRETCH * STRETCH) - 2.0 * NUDGE * least(t_per_cell);
    vec3 to_far_corner = 1.0 - entry;
    vec3 nudged = entry + NUDGE;
    vec3 stretched = speed * STRETCH;
    uvec3 shifts = uvec3(ivec3(ahead * 4.0 + vec3(0.0, 8.0, 16.0)));

    vec3 cell = vec3(0.0);
    float t = 0.0;
    uint word;
    int steps = 0;
    do {
        word = texelFetch(u_cells, ivec3(first_texel + cell * stride).xzy, 0).r;
        if (word >= LEAST_CUBE && may_hit) {
            break;
        }
        vec3 reach = vec3(ivec3(uvec3(word) >> shifts & 15u));
#if CLIPPED
        reach = word >= LEAST_CUBE ? vec3(0.0) : reach;
        may_hit = true;
#endif
        // Leave the empty box through whichever of its far walls comes first.
        t = least((cell + to_far_corner + reach) * t_per_cell);
        cell = floor(nudged + t * stretched);
        steps += 1;
    } while (t < t_exit && steps < MOST_STEPS);
    // Asked of t, not of the word: llvmpipe goes on fetching for a finished pixel while its neighbours loop.
    if (t >= t_exit || steps == MOST_STEPS) {
        discard;
    }

    // The ray came in through the last of the cube's three near walls that it crossed.
    vec3 t_near = (cell - entry) * t_per_cell;
    t = greatest(t_near);
    vec3 normal = -stride * (t == t_near.y ? vec3(0.0, 1.0, 0.0) : t == t_near.x ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0));
    // This differs from the hit by whole cells, and is more exact.
    vec3 in_cell = (entry + t * speed) * stride;
    vec3 hit = mirror_origin + first_cell * stride + in_cell;

    // The depth is the cube's own and not the box's, so that other things can reach into the box.
    float depth = dot(v_clip_z, vec4(hit, 1.0)) / dot(v_clip_w, vec4(hit, 1.0)) * 0.5 + 0.5;
    if (CLIPPED == 1 && depth > 1.0) {
        discard;
    }
    gl_FragDepth = depth;

#if PER_SAMPLE
    // A triangle is shaded at the pixel's middle, whichever samples it covers, and so is this face.
    Ray middle = ray_through(floor(gl_FragCoord.xy) + 0.5);
    hit = middle.start + middle.direction * dot(hit - middle.start, normal) / min(dot(middle.direction, normal), -1e-9);
    in_cell = hit;
#endif
    vec4 material = vec4(ivec4(word, word >> 8, word >> 16, word >> 24) & 255) / 255.0;
    o_colour = vec4(shade(material, normal, tangent_of(normal), uv_of(in_cell, normal), hit - v_eye), 1.0);
}
