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

void main() {
    vec3 N = normalize(v_normal), V = -normalize(v_position - u_eye), H = normalize(u_to_light + V);
    vec4 c = max(vec4(dot(N, u_to_light), dot(N, V), dot(N, H), dot(V, H)), 1e-4);
    float a2 = pow(u_roughness, 4.0), tan2 = 1.0 / (c.z * c.z) - 1.0;
    float D = exp(-tan2 / a2) / (a2 * pow(c.z, 4.0));
    float G = min(min(2.0 * c.z * c.y / c.w, 2.0 * c.z * c.x / c.w), 1.0);
    vec3 F0 = u_metallic * u_colour + 0.04 * (1.0 - u_metallic);
    float k = 1.0 - c.w;
    vec3 F = mix(F0, vec3(1), k * k * k * k * k);
    vec3 L = u_light * ((1.0 - u_metallic) * u_colour * c.x + 0.25 * u_specular * F * G * D / c.y);
    L += textureLod(u_sky, 2.0 * dot(N, V) * N - V, u_roughness * 4.0).xyz * F0 * u_ambient;
    o_colour = vec4(L, 1);
}
