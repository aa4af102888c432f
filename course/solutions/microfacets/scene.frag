uniform vec3 u_colour;
uniform vec3 u_ambient;
uniform vec3 u_light;
uniform vec3 u_to_light;
uniform vec3 u_eye;
uniform float u_specular;
uniform float u_roughness;
uniform float u_metallic;
uniform samplerCube u_sky;

// Both are in the world.
in vec3 v_position;
in vec3 v_normal;

out vec4 o_colour;

const float PI = 3.14159265;

float cosine(vec3 a, vec3 b) {
    return max(dot(a, b), 0.0001);
}

void main() {
    vec3 n = normalize(v_normal);
    vec3 v = normalize(u_eye - v_position);
    vec3 h = normalize(v + u_to_light);
    float n_dot_l = cosine(n, u_to_light);
    float n_dot_v = cosine(n, v);
    float n_dot_h = cosine(n, h);
    float v_dot_h = cosine(v, h);

    float m = u_roughness * u_roughness;
    float c2 = n_dot_h * n_dot_h;
    float d = exp((c2 - 1.0) / (m * m * c2)) / (PI * m * m * c2 * c2);
    float g = min(1.0, 2.0 * n_dot_h * min(n_dot_v, n_dot_l) / v_dot_h);
    vec3 f0 = mix(vec3(0.04), u_colour, u_metallic);
    vec3 f = f0 + (1.0 - f0) * pow(max(1.0 - v_dot_h, 0.0), 5.0);

    vec3 brdf = u_colour * (1.0 - u_metallic) / PI + u_specular * d * g * f / (4.0 * n_dot_l * n_dot_v);
    vec3 sky = u_ambient * f0 * textureLod(u_sky, reflect(-v, n), 4.0 * u_roughness).rgb;
    o_colour = vec4(brdf * PI * u_light * n_dot_l + sky, 1.0);
}
