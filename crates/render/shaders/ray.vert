// `ray`: a box of cells. ray.frag finds the cubes inside it.

#include "camera.glsl"

layout(location = 0) in vec4 a_corner;
// For each box: where it is in the world, and the texel of its least cell.
layout(location = 2) in vec3 a_low;
layout(location = 3) in vec3 a_size;
layout(location = 4) in vec3 a_texel;

// Each pixel works out its own ray. A position blended from the box's corners would be simpler, but corners snap to
// a grid, which bends the ray by enough to miss a tiny cube. These give its direction, or if rays are parallel, its start.
uniform vec3 u_ray_per_x;
uniform vec3 u_ray_per_y;
uniform vec3 u_ray;
// The eye with a w of 1, or for a parallel camera, the direction toward it with a w of 0.
uniform vec4 u_viewer;

// Passed on, because llvmpipe's fragment shaders read a flat input several times faster than a uniform.
flat out mat3 v_ray_from_pixel;
// The eye, measured from the box's least corner.
flat out vec3 v_eye;
flat out vec3 v_size;
flat out vec3 v_texel;
// The rows of the matrix that give a point in the box its z and w in clip space.
flat out vec4 v_clip_z;
flat out vec4 v_clip_w;

void main() {
    v_ray_from_pixel = mat3(u_ray_per_x, u_ray_per_y, ORTHOGRAPHIC == 1 ? u_ray - a_low : u_ray);
    v_eye = u_eye - a_low;
    v_size = a_size;
    v_texel = a_texel;
    mat4 clip_from_box = u_clip_from_world;
    clip_from_box[3] = u_clip_from_world * vec4(a_low, 1.0);
    v_clip_z = transpose(clip_from_box)[2];
    v_clip_w = transpose(clip_from_box)[3];

    // Turned inside out, the box shows its far walls, which are there even when the camera is inside it.
    vec3 corner = 1.0 - a_corner.xyz;
    // Only its outline matters, and pixels along an inner edge are shaded for the triangles on both sides. So if three
    // walls are seen, the corner where they meet is folded onto the one below or above, which halves those edges.
    vec3 opposite_to_viewer = u_viewer.xyz - (a_low + (1.0 - corner) * a_size) * u_viewer.w;
    if (all(lessThan(opposite_to_viewer * (corner * 2.0 - 1.0), vec3(0.0)))) {
        corner.y = 1.0 - corner.y;
    }
    gl_Position = u_clip_from_world * vec4(a_low + corner * a_size, 1.0);
    // The near and far planes are for the cubes, and must not cut the box away.
    gl_Position.z = 0.0;
}
