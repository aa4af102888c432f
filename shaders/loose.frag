// A solid loose cube: shaded like a locked one, then whitened by its glow.

#include "colour.glsl"
#include "shade.glsl"

flat in vec4 v_paint;
flat in vec3 v_normal;
flat in vec3 v_tangent;
flat in float v_glow;
in vec2 v_uv;
in vec3 v_from_eye;

out vec4 o_colour;

void main() {
    vec3 colour = shade(v_paint, v_normal, v_tangent, v_uv, v_from_eye);
    o_colour = vec4(TARGET_IS_LINEAR ? colour + 2.0 * v_glow * v_glow : mix(colour, vec3(1.0), v_glow), 1.0);
}
