// `splats`: one point round each cube's outline. splat.frag finds the cube inside it.

#include "camera.glsl"
#include "compact.glsl"

layout(location = 0) in vec3 a_place;
layout(location = 1) in vec4 a_material;
layout(location = 2) in vec4 a_turn;

// A cube that lies less than this many of its own sizes beyond the near plane is drawn as triangles instead.
uniform vec4 u_near_plane;
uniform float u_least_depth;

flat out vec4 v_material;
flat out vec4 v_rotation;
// The eye, in the cube's own axes and measured from its middle. The w is half of the cube's size.
flat out vec4 v_eye;

void main() {
    float size = dot(a_turn, a_turn);
    v_material = a_material;
    v_rotation = a_turn * inversesqrt(size);
    v_eye = vec4(turned(vec4(-v_rotation.xyz, v_rotation.w), u_eye - a_place), 0.5 * size);

    // The cube's middle, and the steps from there to three faces, in clip space.
    vec4 middle = u_clip_from_world * vec4(a_place, 1.0);
    vec4 x = u_clip_from_world * vec4(turned(a_turn, vec3(0.5, 0.0, 0.0)), 0.0);
    vec4 y = u_clip_from_world * vec4(turned(a_turn, vec3(0.0, 0.5, 0.0)), 0.0);
    vec4 z = u_clip_from_world * vec4(turned(a_turn, vec3(0.0, 0.0, 0.5)), 0.0);
    // No corner lands further from the middle than this.
    vec2 ndc = middle.xy / middle.w;
    float nearest_w = middle.w - abs(x.w) - abs(y.w) - abs(z.w);
    vec2 reach = (abs(x.xy - ndc * x.w) + abs(y.xy - ndc * y.w) + abs(z.xy - ndc * z.w)) / nearest_w;

    // A point whose middle is outside the picture is dropped whole, so the outline is cut to the picture first.
    vec2 low = max(ndc - reach, -1.0);
    vec2 high = min(ndc + reach, 1.0);
    vec2 size_px = (high - low) * 0.5 * u_viewport_px;
    bool is_drawn = dot(u_near_plane, vec4(a_place, 1.0)) >= u_least_depth * size && min(size_px.x, size_px.y) > 0.0;
    gl_Position = is_drawn ? vec4(0.5 * (low + high), 0.0, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
    // The margin is for the rasteriser's rounding.
    gl_PointSize = is_drawn ? max(max(size_px.x, size_px.y) + 0.25, 1.0) : 1.0;
}
