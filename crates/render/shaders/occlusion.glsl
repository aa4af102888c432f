// How much of the ambient light reaches this pixel, from 0 to 1.

#ifndef OCCLUSION_GLSL
#define OCCLUSION_GLSL

#if AMBIENT_OCCLUSION
uniform sampler2D u_occlusion;
// It is 0 in a pass that has none.
uniform vec2 u_occlusion_per_px;

float ambient_occlusion() {
    return u_occlusion_per_px.x == 0.0 ? 1.0 : textureLod(u_occlusion, gl_FragCoord.xy * u_occlusion_per_px, 0.0).r;
}
#else
float ambient_occlusion() {
    return 1.0;
}
#endif

#endif
