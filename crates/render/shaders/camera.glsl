// The camera, as every pass sees it. A matrix is named for the spaces that it joins: `a_from_b * point_in_b`.

#ifndef CAMERA_GLSL
#define CAMERA_GLSL

uniform mat4 u_clip_from_world;
uniform vec2 u_viewport_px;
uniform vec3 u_eye;
// How many pixels one unit covers at a distance of one unit.
uniform float u_focal_px;

#endif
