// The colour of a point on a surface. Every strategy and every mesh calls this one function, which is why they
// draw the same picture.
//
// It takes no screen-space derivatives: in `ray`, neighbouring pixels may have hit different cubes.

#include "camera.glsl"
#include "colour.glsl"
#include "occlusion.glsl"
#include "shadow.glsl"

uniform vec3 u_to_light;

#ifdef PLAIN

// `Lighting::Plain`: Lambert's law, and a dark seam that fades out as a cube shrinks toward one pixel.
vec3 shade(vec4 material, vec3 normal, vec3 tangent, vec2 uv, vec3 from_eye) {
    float cube_px = u_focal_px * inversesqrt(dot(from_eye, from_eye));
    float seam = clamp((max(abs(uv.x), abs(uv.y)) - 0.38) * 8.0, 0.0, 1.0) * clamp(cube_px * 0.2 - 0.6, 0.0, 1.0);
    float light = 0.25 + 0.75 * max(dot(normal, u_to_light), 0.0);
    // The light is white, so one square root serves all three channels.
    vec3 stored = material.rgb * sqrt(light * (1.0 - 0.6 * seam));
    return TARGET_IS_LINEAR ? linear_from_stored(stored) : stored;
}

#else

// Red and green tilt the normal, which makes the bevel. Blue is brightness, and alpha is a glowing mark.
uniform sampler2DArray u_tiles;
const vec4 BLANK_TILE = vec4(0.5, 0.5, 0.9, 0.0);

// Both in linear light.
uniform vec3 u_light_colour;
uniform vec3 u_ambient;

// `index` counts from 0, and `level` is the mipmap.
vec4 tile_at(float index, vec2 uv, float level) {
    return TEXTURE == 1 ? textureLod(u_tiles, vec3(0.5 + uv.x, 0.5 - uv.y, index), level) : BLANK_TILE;
}

#if PHYSICAL
#include "physical.glsl"
#endif

// `material` is a stored colour, with its tile's number, counted from 1, in the alpha byte.
// `from_eye` runs from the eye to the point. MIPMAPS, TEXTURE, AMBIENT, DIFFUSE and SPECULAR are the features of
// the render settings, each defined as 1 or 0.
vec3 shade(vec4 material, vec3 normal, vec3 tangent, vec2 uv, vec3 from_eye) {
    float per_unit = inversesqrt(dot(from_eye, from_eye));
    vec3 to_eye = -from_eye * per_unit;

    // Choose the mipmap whose texels are about a pixel wide. A face seen at a slant covers fewer pixels.
    float face_px = u_focal_px * per_unit * (0.45 + 0.55 * dot(normal, to_eye));
    float level = MIPMAPS == 1 ? log2(TILE_TEXELS / face_px) - 0.4 : 0.0;
    float tile_index = material.a * 255.0 - 1.0;
    vec4 tile = tile_at(tile_index, uv, level);

    vec2 tilt = tile.rg * 2.0 - 1.0;
    vec3 bevelled = normalize(normal + tilt.x * tangent + tilt.y * cross(normal, tangent));

    vec3 colour = linear_from_stored(material.rgb);
    float unshadowed = shadow_factor(u_eye + from_eye, normal);

#if PHYSICAL
    Surface surface = Surface(colour, u_eye + from_eye, bevelled, to_eye, finish_of(tile_index, level));
    vec3 light = physical_light(surface, unshadowed);
    if (surface.finish.transmission > 0.0) {
        light += light_through_glass(surface, mat3(tangent, cross(normal, tangent), normal), uv, tile_index, level);
    }
    light *= tile.b;
#else
    float diffuse = max(dot(bevelled, u_to_light), 0.0);
    // Blinn's highlight, to the 16th power.
    float gloss = max(dot(bevelled, normalize(u_to_light + to_eye)), 0.0);
    gloss *= gloss;
    gloss *= gloss;
    gloss *= gloss;
    gloss *= gloss;

#if ARCADE
    // A shadow dims every term, so it shows even on a face that the light does not reach.
    float ambient = (0.24 + 0.14 * bevelled.y) * ambient_occlusion();
    vec3 matte = colour * (float(AMBIENT) * ambient + float(DIFFUSE) * diffuse);
    vec3 light = (matte + float(SPECULAR) * (0.2 + 0.35 * colour) * gloss) * tile.b * (0.42 + 0.58 * unshadowed);
#else
    // More ambient light comes from the sky than from the ground. A shadow leaves it alone.
    vec3 ambient = u_ambient * (0.75 + 0.25 * bevelled.y) * ambient_occlusion();
    // Both direct terms fade out as the surface turns from the light.
    vec3 direct = u_light_colour * diffuse * unshadowed;
    vec3 light = (colour * (float(AMBIENT) * ambient + float(DIFFUSE) * direct) + float(SPECULAR) * 0.2 * gloss * direct) * tile.b;
#endif
#endif
    return target_from_linear(light + (0.18 + 1.1 * colour) * tile.a);
}

#endif
