// `Lighting::Physical`: the metallic-roughness model. A surface is a mass of tiny mirrors, whose slopes follow the GGX
// distribution. What they do not reflect is scattered, soaked up by a metal, or let through by glass.
//
// shade.glsl includes this, after the uniforms and `tile_at`.

#include "point_lights.glsl"
#include "reflection.glsl"

// Its levels are blurred for roughnesses from 0 to 1. The last is also the diffuse light.
uniform samplerCube u_environment;
const float LAST_LEVEL = 4.0;

// Glass, paint and varnish all reflect about this much of the light that meets them head on.
const vec3 DIELECTRIC = vec3(0.04);
const float GLASS_INDEX = 1.5;
const float COAT_ROUGHNESS = 0.14;

struct Finish {
    float metallic;
    float roughness;
    float clear_coat;
    float transmission;
};

struct Surface {
    vec3 colour;
    vec3 position;
    vec3 normal;
    vec3 to_eye;
    Finish finish;
};

const vec4 FINISHES[FINISH_COUNT] = vec4[](FINISH_LIST);

// A small mipmap has averaged its bevels away. Their scatter comes back as roughness, so far cubes do not sparkle.
Finish finish_of(float tile_index, float level) {
    vec4 parts = FINISHES[clamp(int(tile_index + 0.5), 0, FINISH_COUNT - 1)];
    return Finish(parts.x, clamp(parts.y, 0.06 + 0.04 * clamp(level, 0.0, 6.0), 1.0), parts.z, parts.w);
}

vec3 environment(vec3 direction, float roughness) {
    return u_ambient * textureLod(u_environment, direction, roughness * LAST_LEVEL).rgb;
}

// Schlick's Fresnel term: at a grazing angle, everything is a mirror.
vec3 fresnel(vec3 head_on, float cosine) {
    return head_on + (1.0 - head_on) * pow(clamp(1.0 - cosine, 0.0, 1.0), 5.0);
}

// The Cook-Torrance highlight. Our lights are scaled so that Lambert's term needs no 1 / pi, which cancels GGX's.
vec3 highlight(Surface surface, vec3 to_light, vec3 head_on, float roughness) {
    vec3 halfway = normalize(to_light + surface.to_eye);
    float n_h = max(dot(surface.normal, halfway), 0.0);
    float n_l = max(dot(surface.normal, to_light), 0.0);
    float n_v = max(dot(surface.normal, surface.to_eye), 0.02);
    float alpha = roughness * roughness;

    // How many facets face the halfway vector, and how many of those no other facet hides (Smith's term).
    float spread = n_h * n_h * (alpha * alpha - 1.0) + 1.0;
    float distribution = alpha * alpha / (spread * spread);
    float visibility = 0.5 / mix(2.0 * n_l * n_v, n_l + n_v, alpha);
    // A light that is a point would make a spark of any strength.
    return fresnel(head_on, dot(halfway, to_light)) * min(distribution * visibility, 80.0);
}

vec3 head_on_reflectance(Surface surface) {
    // Under a varnish, paint meets something much like itself, and hardly reflects.
    return mix(DIELECTRIC * (1.0 - 0.9 * surface.finish.clear_coat), surface.colour, surface.finish.metallic);
}

vec3 scattered_colour(Surface surface) {
    return surface.colour * (1.0 - surface.finish.metallic) * (1.0 - surface.finish.transmission);
}

// What the eye gets from one lamp.
vec3 direct_light(Surface surface, vec3 to_light, vec3 light) {
    vec3 specular = highlight(surface, to_light, head_on_reflectance(surface), surface.finish.roughness);
    specular += surface.finish.clear_coat * highlight(surface, to_light, DIELECTRIC, COAT_ROUGHNESS);
    vec3 reflectance = float(DIFFUSE) * scattered_colour(surface) + float(SPECULAR) * specular;
    return reflectance * light * max(dot(surface.normal, to_light), 0.0);
}

// What a surface mirrors: the environment, and in front of that the scene, if it lies in the mirror.
vec3 mirrored_light(Surface surface, vec3 head_on, float roughness) {
    vec3 light = environment(reflect(-surface.to_eye, surface.normal), roughness);
    if (is_on_mirror(surface.position, surface.normal)) {
        vec4 scene = reflection(vec2(0.0), 0.02 * roughness);
        light = scene.rgb + (1.0 - scene.a) * light;
    }
    // On a rough surface, fewer facets are seen at a grazing angle.
    vec3 at_most = max(vec3(pow(1.0 - roughness, 3.0)), head_on);
    return light * min(fresnel(head_on, dot(surface.normal, surface.to_eye)), at_most);
}

vec3 physical_light(Surface surface, float unshadowed) {
    vec3 mirrored = mirrored_light(surface, head_on_reflectance(surface), surface.finish.roughness);
    if (surface.finish.clear_coat > 0.0) {
        mirrored += surface.finish.clear_coat * mirrored_light(surface, DIELECTRIC, COAT_ROUGHNESS);
    }
    vec3 ambient = scattered_colour(surface) * environment(surface.normal, 1.0) + float(SPECULAR) * mirrored;

    vec3 light = float(AMBIENT) * ambient * ambient_occlusion();
    light += direct_light(surface, u_to_light, u_light_colour * unshadowed);
    for (int index = 0; index < u_point_light_count; index++) {
        vec3 to_light;
        vec3 arriving = point_light(index, surface.position, to_light);
        light += direct_light(surface, to_light, arriving);
    }
    return light;
}

// The eye's ray bends into a unit cube of glass, and leaves it by a far face, whose tile bends it again. So the far
// bevels show through, and slide as the eye moves. `axes` are the tangent, the bitangent and the face's own normal.
vec3 light_through_glass(Surface surface, mat3 axes, vec2 uv, float tile_index, float level) {
    vec3 inward = refract(-surface.to_eye, surface.normal, 1.0 / GLASS_INDEX);
    // A domed face is a lens, which would push the far edges out of sight, so the ray is fanned out again.
    vec3 ray = inward * axes + vec3(0.65 * uv, 0.0);
    vec3 entry = vec3(uv, 0.5);
    vec3 to_walls = (0.5 - sign(ray) * entry) / max(abs(ray), 1e-4);
    float path = clamp(min(to_walls.x, min(to_walls.y, to_walls.z)), 0.0, 2.0);
    vec3 exit = entry + path * ray;
    vec2 exit_uv = path == to_walls.x ? exit.zy : path == to_walls.y ? exit.xz : exit.xy;

    vec4 far_tile = tile_at(tile_index, exit_uv, level);
    vec2 tilt = far_tile.rg * 2.0 - 1.0;
    vec3 light = 1.3 * environment(inward - axes * vec3(tilt, 0.0), surface.finish.roughness + 0.3);
    // A steep bevel mirrors the light back in, which is what makes cut glass glint.
    light += (u_light_colour + u_ambient) * (0.3 * dot(tilt, tilt) + 0.9 * max(0.75 - far_tile.b, 0.0));
    // Beer's law: the further through the glass, the deeper its colour.
    vec3 tint = pow(max(surface.colour, 1e-3), vec3(0.7 + 0.5 * path));
    return float(AMBIENT) * surface.finish.transmission * tint * light * ambient_occlusion();
}
