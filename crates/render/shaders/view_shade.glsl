// Stands in for shade.glsl in the debug views that show what the shading is given.

#include "camera.glsl"

vec3 shade(vec4 material, vec3 normal, vec3 tangent, vec2 uv, vec3 from_eye) {
#if defined(VIEW_NORMALS)
    return normal * 0.5 + 0.5;
#elif defined(VIEW_UV)
    return vec3(uv + 0.5, 0.0);
#else
    return material.rgb;
#endif
}
