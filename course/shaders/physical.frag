uniform vec3 u_colour;
uniform vec3 u_ambient;
uniform vec3 u_light;
uniform vec3 u_to_light;
uniform vec3 u_eye;
uniform float u_roughness;
uniform float u_metallic;
uniform samplerCube u_sky;

in vec3 v_position;
in vec3 v_normal;

out vec4 o_colour;

const float PI = 3.14159265;

// ANCHOR: terms
float distribution(float n_dot_h, float alpha) {
    float root = n_dot_h * n_dot_h * (alpha * alpha - 1.0) + 1.0;
    return alpha * alpha / (PI * root * root);
}

float unhidden(float cosine, float alpha) {
    float k = alpha / 2.0;
    return cosine / (cosine * (1.0 - k) + k);
}

vec3 fresnel(vec3 f0, float cosine) {
    return f0 + (1.0 - f0) * pow(max(1.0 - cosine, 0.0), 5.0);
}
// ANCHOR_END: terms

void main() {
    vec3 n = normalize(v_normal);
    vec3 v = normalize(u_eye - v_position);
    vec3 h = normalize(v + u_to_light);
    float n_dot_l = max(dot(n, u_to_light), 0.0001);
    float n_dot_v = max(dot(n, v), 0.0001);
    float alpha = u_roughness * u_roughness;

    // ANCHOR: direct
    vec3 f0 = mix(vec3(0.04), u_colour, u_metallic);
    vec3 albedo = u_colour * (1.0 - u_metallic);
    vec3 f = fresnel(f0, dot(v, h));
    float g = unhidden(n_dot_l, alpha) * unhidden(n_dot_v, alpha);
    vec3 specular = distribution(max(dot(n, h), 0.0), alpha) * g * f / (4.0 * n_dot_l * n_dot_v);
    vec3 direct = ((1.0 - f) * albedo / PI + specular) * PI * u_light * n_dot_l;
    // ANCHOR_END: direct

    // ANCHOR: sky
    vec3 mirrored = textureLod(u_sky, reflect(-v, n), 4.0 * u_roughness).rgb;
    vec3 scattered = textureLod(u_sky, n, 4.0).rgb;
    vec3 gloss = mix(fresnel(f0, n_dot_v), f0, u_roughness);
    vec3 from_sky = u_ambient * (gloss * mirrored + (1.0 - gloss) * albedo * scattered);
    // ANCHOR_END: sky
    o_colour = vec4(direct + from_sky, 1.0);
}
