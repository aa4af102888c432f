// `ray`: one box round each grid's cubes. ray.frag finds the cubes inside it.

#include "camera.glsl"

layout(location = 0) in vec4 a_corner;
// For each grid: its box in the world, and the texel of the least cell in that box.
layout(location = 2) in vec3 a_low;
layout(location = 3) in vec3 a_size;
layout(location = 4) in vec3 a_texel;

// Each pixel works out its own ray. A position blended from the box's corners would be simpler, but corners snap to
// a grid, which bends the ray by enough to miss a tiny cube.
uniform vec3 u_ray_per_x;
uniform vec3 u_ray_per_y;
uniform vec3 u_ray;
#ifdef ORTHOGRAPHIC
// The direction of every ray. The three above then give a point on each.
uniform vec3 u_forward;
#endif

// Passed on, because llvmpipe's fragment shaders read a flat input several times faster than a uniform.
flat out mat3 v_direction_from_pixel;
// The eye, measured from the box's least corner.
flat out vec3 v_eye;
flat out vec3 v_size;
flat out vec3 v_texel;
// The rows of the matrix that give a point in the box its z and w in clip space.
flat out vec4 v_clip_z;
flat out vec4 v_clip_w;

void main() {
    v_eye = u_eye - a_low;
    v_size = a_size;
    v_texel = a_texel;
    mat4 clip_from_box = u_clip_from_world;
    clip_from_box[3] = u_clip_from_world * vec4(a_low, 1.0);
    v_clip_z = transpose(clip_from_box)[2];
    v_clip_w = transpose(clip_from_box)[3];

    vec3 corner = a_corner.xyz;
#ifdef ORTHOGRAPHIC
    v_direction_from_pixel = mat3(u_ray_per_x, u_ray_per_y, u_ray - a_low);
    vec3 to_eye = -u_forward;
#else
    v_direction_from_pixel = mat3(u_ray_per_x, u_ray_per_y, u_ray);
    vec3 to_eye = v_eye - corner * a_size;
#endif

    // Only the box's outline matters, and pixels along an inner edge are shaded for the triangles on both sides.
    // So the corner where three visible faces meet is folded onto the one below or above, which halves those edges.
    if (all(greaterThan(to_eye * (corner * 2.0 - 1.0), vec3(0.0)))) {
        corner.y = 1.0 - corner.y;
    }
    gl_Position = u_clip_from_world * vec4(a_low + corner * a_size, 1.0);
}
