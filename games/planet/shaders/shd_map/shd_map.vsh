attribute vec3 in_Position;

varying vec2 v_place;

void main() {
    gl_Position = gm_Matrices[MATRIX_WORLD_VIEW_PROJECTION] * vec4(in_Position, 1.0);
    v_place = gl_Position.xy;
}
