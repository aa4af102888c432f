// What the mirror shows at this pixel.

#ifndef REFLECTION_GLSL
#define REFLECTION_GLSL

#if REFLECTIONS
uniform sampler2D u_reflection;
// It is 0 in a pass that has none.
uniform vec2 u_reflection_per_px;
uniform float u_mirror_height;

bool is_on_mirror(vec3 position, vec3 normal) {
    return abs(position.y - u_mirror_height) < 0.01 && normal.y > 0.5;
}

// Linear light, premultiplied by an alpha that is 0 where there is only sky. A ripple gives the `shift`, and roughness
// the `blur`. Both are shares of the picture's height.
vec4 reflection(vec2 shift, float blur) {
    const int TAPS = 6;
    if (u_reflection_per_px.x == 0.0) {
        return vec4(0.0);
    }
    vec2 aspect = u_reflection_per_px / u_reflection_per_px.y;
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < TAPS; tap++) {
        float angle = 2.39996 * float(tap);
        vec2 offset = vec2(cos(angle), sin(angle)) * blur * sqrt((float(tap) + 0.5) / float(TAPS));
        vec2 uv = gl_FragCoord.xy * u_reflection_per_px + (shift + offset) * aspect;
        // The picture was drawn flipped from left to right.
        sum += textureLod(u_reflection, vec2(1.0 - uv.x, uv.y), 0.0);
    }
    return sum / float(TAPS);
}
#else
bool is_on_mirror(vec3 position, vec3 normal) {
    return false;
}

vec4 reflection(vec2 shift, float blur) {
    return vec4(0.0);
}
#endif

#endif
