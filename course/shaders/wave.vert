// Moves the crowd with no upload.

// For each vertex.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
// For each instance. The w of its place is its size.
layout(location = 4) in vec4 a_place;
layout(location = 5) in vec3 a_tint;

uniform float u_seconds;
uniform mat4 u_view_from_world;
uniform mat4 u_clip_from_view;

out vec3 v_normal;
out vec3 v_colour;

void main() {
    // ANCHOR: wave
    float lift = 0.35 * sin(2.5 * length(a_place.xz) - 3.0 * u_seconds);
    vec3 world = a_place.xyz + vec3(0.0, lift, 0.0) + a_place.w * a_position;
    // ANCHOR_END: wave
    v_normal = a_normal;
    v_colour = a_tint;
    gl_Position = u_clip_from_view * u_view_from_world * vec4(world, 1.0);
}
