// The round stage on which the wells stand.

#include "camera.glsl"

// A point of the unit disc.
layout(location = 0) in vec2 a_point;

uniform vec3 u_centre;
uniform float u_radius;

out vec2 v_ground;
out vec2 v_disc;

void main() {
    vec3 position = u_centre + u_radius * vec3(a_point.x, 0.0, a_point.y);
    v_ground = position.xz;
    v_disc = a_point;
    gl_Position = u_clip_from_world * vec4(position, 1.0);
}
