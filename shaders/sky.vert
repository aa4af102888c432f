// The backdrop: a coarse grid over the screen. Its colours change so slowly that they are worked out here, for a few
// hundred vertices, rather than for a million pixels.

#include "camera.glsl"

layout(location = 0) in vec2 a_screen;

uniform mat4 u_world_from_clip;
uniform vec3 u_colour_1;
uniform vec3 u_colour_2;
uniform float u_seconds;

SCREEN_LINEAR out vec3 v_colour;

void main() {
    vec4 far = u_world_from_clip * vec4(a_screen, 1.0, 1.0);
    vec3 direction = normalize(far.xyz / far.w - u_eye);

    // Waves bent by other waves pass for drifting cloud.
    vec3 bent = direction * 4.0 + sin(direction.yzx * vec3(9.0, 5.0, 6.0) + u_seconds * 0.07);
    float cloud = 0.5 + 0.5 * sin(bent.x + 2.0 * bent.y) * cos(bent.z - bent.y + u_seconds * 0.05);
    float band = exp(-7.0 * (direction.y + 0.22) * (direction.y + 0.22));

    // Each player's colour lights their own half of the sky.
    float side = smoothstep(-0.75, 0.75, direction.x);
    vec3 glow = mix(u_colour_1, u_colour_2, side) * (0.3 + 2.8 * (side - 0.5) * (side - 0.5));
    v_colour = vec3(0.016, 0.016, 0.05) + band * vec3(0.04, 0.025, 0.11) + glow * cloud * cloud * (0.06 + 0.24 * band);

    // At the far plane, so it fills only the pixels that nothing else has drawn.
    gl_Position = vec4(a_screen, 1.0, 1.0);
}
