// The technique `three-d`: our shading, fed by that crate's own vertex shader, whose outputs these are.

#include "shade.glsl"

in vec3 pos;
in vec3 nor;
in vec3 tang;
in vec2 uvs;
in vec4 col;

layout(location = 0) out vec4 o_colour;

void main() {
    // three-d decodes an instance's colour from sRGB. Encoding it again gives back our material.
    vec3 stored = mix(col.rgb * 12.92, 1.055 * pow(col.rgb, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, col.rgb));
    o_colour = vec4(shade(vec4(stored, col.a), normalize(nor), tang, uvs - 0.5, pos - u_eye), 1.0);
}
