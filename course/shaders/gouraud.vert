// Works the light out at each vertex, and leaves the rasteriser to blend the results.

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;

uniform mat4 u_world_from_model;
uniform mat4 u_view_from_world;
uniform mat4 u_clip_from_view;
uniform vec3 u_colour;
uniform vec3 u_ambient;
uniform vec3 u_light;
uniform vec3 u_to_light;
uniform vec3 u_eye;
uniform float u_specular;
uniform float u_shininess;

out vec3 v_colour;

void main() {
    vec4 world = u_world_from_model * vec4(a_position, 1.0);
    vec3 normal = normalize(transpose(inverse(mat3(u_world_from_model))) * a_normal);
    vec3 halfway = normalize(u_to_light + normalize(u_eye - world.xyz));
    float highlight = u_specular * pow(max(dot(normal, halfway), 0.0), u_shininess);
    v_colour = u_colour * u_ambient + (u_colour + highlight) * u_light * max(dot(normal, u_to_light), 0.0);
    gl_Position = u_clip_from_view * u_view_from_world * world;
}
