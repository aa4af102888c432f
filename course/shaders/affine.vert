// A mistake: it divides by w itself, so the rasteriser cannot allow for perspective.

layout(location = 0) in vec3 a_position;
layout(location = 2) in vec2 a_uv;

uniform mat4 u_world_from_model;
uniform mat4 u_view_from_world;
uniform mat4 u_clip_from_view;

out vec2 v_uv;

void main() {
    v_uv = a_uv;
    // ANCHOR: divide
    vec4 clip = u_clip_from_view * u_view_from_world * u_world_from_model * vec4(a_position, 1.0);
    gl_Position = clip / clip.w;
    // ANCHOR_END: divide
}
