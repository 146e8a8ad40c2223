// A surface can be lost at any time, so the map is painted whenever it is missing.
if (!surface_exists(map)) {
    map = surface_create(512, 256);
    surface_set_target(map);
    gpu_set_blendenable(false);
    shader_set(shd_map);
    draw_rectangle(0, 0, 512, 256, false);
    shader_reset();
    gpu_set_blendenable(true);
    surface_reset_target();
}

var eye = [4.4 * dcos(bearing), 4.4 * dsin(bearing), 1.2];
camera_set_view_mat(camera, matrix_build_lookat(eye[0], eye[1], eye[2], 0, 0, 0, 0, 0, 1));
camera_set_proj_mat(camera, matrix_build_projection_perspective_fov(-38, -room_width / room_height, 0.5, 100));
camera_apply(camera);

draw_clear(#060814);
gpu_push_state();
gpu_set_ztestenable(true);
gpu_set_zwriteenable(true);
gpu_set_texfilter(true);
gpu_set_texrepeat(true);
vertex_submit(stars, pr_pointlist, -1);

var tilt = matrix_build(0, 0, 0, 0, 16, 0, 1, 1, 1);
shader_set(shd_planet);
shader_set_uniform_f_array(shader_get_uniform(shd_planet, "u_sun"), sun);
shader_set_uniform_f_array(shader_get_uniform(shd_planet, "u_eye"), eye);
shader_set_uniform_f(shader_get_uniform(shd_planet, "u_drift"), time / 3000);
matrix_set(matrix_world, matrix_multiply(matrix_build(0, 0, 0, 0, 0, time / 2, 1, 1, 1), tilt));
vertex_submit(sphere, pr_trianglestrip, surface_get_texture(map));
shader_reset();

// The moon has GameMaker's own lighting.
draw_set_lighting(true);
draw_light_define_ambient(#101018);
draw_light_define_direction(0, -sun[0], -sun[1], -sun[2], #D8D0C8);
draw_light_enable(0, true);
matrix_set(matrix_world, matrix_build(1.6 * dcos(time / 3 + 160), 1.6 * dsin(time / 3 + 160), 0.8, 0, 0, 0, 0.16, 0.16, 0.16));
vertex_submit(sphere, pr_trianglestrip, -1);
draw_set_lighting(false);

matrix_set(matrix_world, tilt);
vertex_submit(ring, pr_trianglestrip, -1);
matrix_set(matrix_world, matrix_build_identity());
gpu_pop_state();
