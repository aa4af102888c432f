// What every vertex shader that draws voxels as triangles hands to cube.frag.

#include "camera.glsl"

// A `flat` output is not blended across the triangle: it is the value at the triangle's last corner.
// The paint is the cube's material: its colour, and its tile in the alpha byte.
flat out vec4 v_paint;
flat out vec3 v_normal;
out vec3 v_point;
out vec3 v_from_eye;

// `point` is a corner of a cube, measured from `origin`, which is in the world.
void emit(vec3 origin, vec3 point, vec3 normal, vec4 material) {
    v_paint = material;
    v_normal = normal;
    v_point = point;
    v_from_eye = origin + point - u_eye;
    gl_Position = u_clip_from_world * vec4(origin + point, 1.0);
}
