attribute vec3 in_Position;
attribute vec3 in_Normal;
attribute vec4 in_Colour;
attribute vec2 in_TextureCoord;

varying vec3 v_point;
varying vec3 v_normal;
varying vec2 v_map;

void main() {
    vec4 point = vec4(in_Position, 1.0);
    gl_Position = gm_Matrices[MATRIX_WORLD_VIEW_PROJECTION] * point;
    v_point = (gm_Matrices[MATRIX_WORLD] * point).xyz;
    v_normal = (gm_Matrices[MATRIX_WORLD] * vec4(in_Normal, 0.0)).xyz;
    v_map = in_TextureCoord;
}
