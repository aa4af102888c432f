// Looks round each pixel in the depth buffer. Whatever is near, and above the pixel's surface, hides some of its sky.

uniform sampler2D u_depth;
uniform mat4 u_world_from_clip;
uniform float u_radius;

in vec2 v_uv;

out vec4 o_colour;

const int TAPS = 12;
const float STRENGTH = 2.6;
// So that something close to the eye does not send the taps across the whole picture.
const float MOST_REACH_PX = 80.0;

float depth_at(ivec2 offset) {
    ivec2 pixel = clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(0), textureSize(u_depth, 0) - 1);
    return texelFetch(u_depth, pixel, 0).r;
}

vec3 position_of(vec2 uv, float depth) {
    vec4 position = u_world_from_clip * vec4(vec3(uv, depth) * 2.0 - 1.0, 1.0);
    return position.xyz / position.w;
}

vec3 position_at(ivec2 offset, vec2 uv_per_px) {
    return position_of(v_uv + vec2(offset) * uv_per_px, depth_at(offset));
}

// One pixel's step along the surface. Of the two neighbours, the nearer is on this surface and not beyond its edge.
vec3 surface_step(vec3 position, ivec2 way, vec2 uv_per_px) {
    vec3 ahead = position_at(way, uv_per_px) - position;
    vec3 behind = position - position_at(-way, uv_per_px);
    return dot(ahead, ahead) < dot(behind, behind) ? ahead : behind;
}

void main() {
    vec2 uv_per_px = vec2(dFdx(v_uv.x), dFdy(v_uv.y));
    float depth = depth_at(ivec2(0));
    o_colour = vec4(1.0);
    if (depth == 1.0) {
        return;
    }
    vec3 position = position_of(v_uv, depth);
    vec3 normal = normalize(cross(surface_step(position, ivec2(1, 0), uv_per_px), surface_step(position, ivec2(0, 1), uv_per_px)));
    float pixel_width = distance(position, position_of(v_uv + vec2(uv_per_px.x, 0.0), depth));
    float reach_px = min(u_radius / pixel_width, MOST_REACH_PX);

    // The taps lie on a spiral, which is turned another way at each pixel of a 4 x 4 block. The blur averages a block.
    ivec2 in_block = ivec2(gl_FragCoord.xy) & 3;
    float turn = float((7 * (in_block.x + 4 * in_block.y)) & 15) / 16.0;
    float hidden = 0.0;
    for (int tap = 0; tap < TAPS; tap++) {
        float angle = 2.39996 * float(tap) + 6.28319 * turn;
        vec2 offset = vec2(cos(angle), sin(angle)) * (1.0 + reach_px * (float(tap) + turn) / float(TAPS));
        vec3 to_tap = (position_at(ivec2(round(offset)), uv_per_px) - position) / u_radius;
        float elevation = dot(normal, to_tap) / max(length(to_tap), 1e-4);
        hidden += max(elevation - 0.1, 0.0) * clamp(1.5 - 0.7 * dot(to_tap, to_tap), 0.0, 1.0);
    }
    o_colour = vec4(vec3(max(1.0 - STRENGTH * hidden / float(TAPS), 0.1)), 1.0);
}
