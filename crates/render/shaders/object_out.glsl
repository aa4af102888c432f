// What every technique's vertex shader hands to mesh.frag.

#include "camera.glsl"

flat out vec4 v_material;
out vec3 v_normal;
out vec3 v_tangent;
out vec2 v_uv;
out vec3 v_from_eye;

// The three vectors are in the world. The normal and the tangent may have any length. `uv` runs from 0 to 1.
void emit(vec3 position, vec3 normal, vec3 tangent, vec2 uv, vec4 material) {
    v_material = material;
    v_normal = normal;
    v_tangent = normalize(tangent);
    v_uv = uv - 0.5;
    v_from_eye = position - u_eye;
    gl_Position = u_clip_from_world * vec4(position, 1.0);
}
