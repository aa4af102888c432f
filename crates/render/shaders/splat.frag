// Meets this pixel's ray with one cube.

#include "compact.glsl"
#include "face.glsl"
#include "shade.glsl"

uniform mat3 u_ray_from_pixel;

flat in vec4 v_material;
flat in vec4 v_rotation;
flat in vec4 v_eye;

out vec4 o_colour;

void main() {
    vec3 world_ray = u_ray_from_pixel * vec3(gl_FragCoord.xy, 1.0);
    vec3 ray = turned(vec4(-v_rotation.xyz, v_rotation.w), world_ray);

    // The slab test: the ray is in the cube from the last of its three entries to the first of its three exits.
    vec3 stride = step(0.0, ray) * 2.0 - 1.0;
    vec3 t_per_unit = stride / max(abs(ray), 1e-9);
    vec3 entries = (-stride * v_eye.w - v_eye.xyz) * t_per_unit;
    vec3 exits = (stride * v_eye.w - v_eye.xyz) * t_per_unit;
    float t = max(entries.x, max(entries.y, entries.z));

    vec3 from_eye = t * world_ray;
    vec4 clip = u_clip_from_world * vec4(u_eye + from_eye, 1.0);
    // A point is not clipped as a triangle is, so it can reach past the viewport and the far plane.
    bool is_clipped = max(max(abs(clip.x), abs(clip.y)), clip.z) > clip.w;
    if (t > min(exits.x, min(exits.y, exits.z)) || is_clipped) {
        discard;
    }
    gl_FragDepth = clip.z / clip.w * 0.5 + 0.5;

    vec3 axis = t == entries.x ? vec3(1.0, 0.0, 0.0) : t == entries.y ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0);
    vec3 normal = -stride * axis;
    vec3 tangent = tangent_of(normal);
    vec3 point = (v_eye.xyz + t * ray) * (0.5 / v_eye.w);
    vec2 uv = vec2(dot(point, tangent), dot(point, cross(normal, tangent)));
    o_colour = vec4(shade(v_material, turned(v_rotation, normal), turned(v_rotation, tangent), uv, from_eye), 1.0);
}
