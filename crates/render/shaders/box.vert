// `queries` and `occlusion`: the box round a chunk, which is drawn only to meet the depth test.

#include "camera.glsl"

layout(location = 0) in vec4 a_corner;
layout(location = 2) in vec3 a_low;
layout(location = 3) in vec3 a_high;

// `gl_InstanceID` counts from 0 in each draw.
uniform int u_first_box;

flat out int v_box;

void main() {
    v_box = u_first_box + gl_InstanceID;
    gl_Position = u_clip_from_world * vec4(mix(a_low, a_high, a_corner.xyz), 1.0);
}
