// The finished scene, with its bloom laid over it.

uniform sampler2D u_scene;
uniform sampler2D u_bloom;
uniform float u_bloom_strength;

in vec2 v_uv;

out vec4 o_colour;

void main() {
    vec3 scene = texture(u_scene, v_uv).rgb;
    // The glow fades where the scene is already bright, so cubes keep their colour.
    float room = 1.0 - max(scene.r, max(scene.g, scene.b));
    o_colour = vec4(scene + room * u_bloom_strength * texture(u_bloom, v_uv).rgb, 1.0);
}
