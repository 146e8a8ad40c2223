import { studioProbe } from '../support/studio.ts';

export default studioProbe({
  lines: `
    function big(a) { var r = []; for (var i = 0; i < array_length(a); i++) r[i] = a[i] * 1024; return r; } => 1
    big(matrix_multiply([-4.717, 0.796, -2.341, 1.871, 2.263, -7.82, -8.763, 6.074, -4.332, -4.782, 8.922, -0.535, 6.056, -0.426, 2.503, -6.289], [2.427, 6.625, 0.417, 4.343, 3.085, -7.847, 4.648, 1.64, -3.577, -8.442, 6.579, -0.491, 3.939, 6.819, 3.854, 7.58]))
    big(matrix_transform_vertex([-4.717, 0.796, -2.341, 1.871, 2.263, -7.82, -8.763, 6.074, -4.332, -4.782, 8.922, -0.535, 6.056, -0.426, 2.503, -6.289], -1.891, 5.416, -0.997, 7.841))
      | big(matrix_transform_vertex([2.427, 6.625, 0.417, 4.343, 3.085, -7.847, 4.648, 1.64, -3.577, -8.442, 6.579, -0.491, 3.939, 6.819, 3.854, 7.58], 6.82, -7.246, -6.553))
    big(matrix_build(-5.094, 8.379, -1.149, 45.593, -71.631, 2.607, -2.054, -2.684, 1.531))
    big(matrix_build_lookat(1.517, 7.276, 3.276, 7.721, 6.415, 8.838, 3.083, -6.064, 6.491))
    big(matrix_build_projection_perspective_fov(83.634, 7.285, 1.5, 77))
      | big(matrix_build_projection_ortho(1.244, 3.849, 1.1, 300))
      | big(matrix_build_projection_perspective(-5.2, 5.969, 1.1, 300))
    p = path_add(); path_set_kind(p, 0); path_add_point(p, 13.236, -38.708, 78.577); path_add_point(p, 63.71, 88.165, 74.067); path_add_point(p, 54.107, -16.117, 62.862); path_add_point(p, -37.1, 48.383, 67.098);
      => big([path_get_length(p), path_get_x(p, 0.3), path_get_y(p, 0.61), path_get_speed(p, 0.8)])
      | path_rescale(p, -1.823, 0.4) | big([path_get_point_x(p, 1), path_get_point_y(p, 2)]) | path_rotate(p, 41.232)
      | big([path_get_point_x(p, 1), path_get_point_y(p, 2)])
    big([dot_product_normalised(-8.191, 3.932, -3.043, 6.856), dot_product_3d_normalised(8.651, 0.098, 8.973, -3.426, -7.615, 1.796), point_distance_3d(-8.435, -5.447, -1.657, 1.988, -6.188, -8.236)])
    big(matrix_multiply([6.62, -3.351, 8.256, 7.14, -2.2, -0.713, 0.361, 2.59, 1.722, 1.067, 2.162, 7.931, 0.126, -1.239, 3.966, -4.723], [-3.58, 8.6, 0.38, 0.872, -8.794, -1.526, 1.439, -8.639, 2.084, 2.379, -7.919, 2.292, -0.607, 3.227, -2.654, 3.725]))
    big(matrix_transform_vertex([6.62, -3.351, 8.256, 7.14, -2.2, -0.713, 0.361, 2.59, 1.722, 1.067, 2.162, 7.931, 0.126, -1.239, 3.966, -4.723], 4.285, -8.601, -7.91, 3.168))
      | big(matrix_transform_vertex([-3.58, 8.6, 0.38, 0.872, -8.794, -1.526, 1.439, -8.639, 2.084, 2.379, -7.919, 2.292, -0.607, 3.227, -2.654, 3.725], 8.34, -4.48, -0.786))
    big(matrix_build(1.668, -3.24, -2.449, -67.439, -47.105, 34.424, -3.593, -2.211, 4.901))
    big(matrix_build_lookat(-8.515, 1.247, 4.233, -3.42, -4.994, 5.469, -4.703, -5.627, -1.166))
    big(matrix_build_projection_perspective_fov(35.652, -7.167, 1.5, 77))
      | big(matrix_build_projection_ortho(-3.205, -2.992, 1.1, 300))
      | big(matrix_build_projection_perspective(6.004, -1.108, 1.1, 300))
    p = path_add(); path_set_kind(p, 1); path_add_point(p, 63.996, -59.529, 29.392); path_add_point(p, 27.042, 69.282, 8.802); path_add_point(p, -49.495, -68.235, 5.333); path_add_point(p, -55.655, 55.22, 60.926);
      => big([path_get_length(p), path_get_x(p, 0.3), path_get_y(p, 0.61), path_get_speed(p, 0.8)])
      | path_rescale(p, -1.266, 0.4) | big([path_get_point_x(p, 1), path_get_point_y(p, 2)]) | path_rotate(p, -79.707)
      | big([path_get_point_x(p, 1), path_get_point_y(p, 2)])
    big([dot_product_normalised(5.53, 2.555, 5.513, -2.785), dot_product_3d_normalised(-6.666, -3.745, 5.29, -4.119, -2.766, -1.496), point_distance_3d(-1.444, -1.629, 7.571, -6.192, -8.916, 7.979)])
    big(matrix_multiply([6.84, 8.764, -1.182, 8.103, 7.693, -5.002, 4.419, 6.061, 2.934, 0.342, -3.797, -2.861, -4.906, -7.775, 1.596, -3.834], [5.583, -8.189, 7.265, 3.487, 7.629, 7.138, 7.194, 1.385, -8.763, 4.415, -5.907, -3.602, 2.932, 0.449, -1.552, 7.903]))
    big(matrix_transform_vertex([6.84, 8.764, -1.182, 8.103, 7.693, -5.002, 4.419, 6.061, 2.934, 0.342, -3.797, -2.861, -4.906, -7.775, 1.596, -3.834], 2.019, -2.856, -4.455, 6.51))
      | big(matrix_transform_vertex([5.583, -8.189, 7.265, 3.487, 7.629, 7.138, 7.194, 1.385, -8.763, 4.415, -5.907, -3.602, 2.932, 0.449, -1.552, 7.903], -0.41, 5.082, -2.667))
    big(matrix_build(-5.448, 0.623, 5.703, -118.331, 105.002, 151.836, 5.509, 5.823, -8.865))
    big(matrix_build_lookat(2.315, 6.526, -8.101, -4.115, -4.165, 0.491, -1.386, -0.488, 4.977))
    big(matrix_build_projection_perspective_fov(89.674, -8.013, 1.5, 77))
      | big(matrix_build_projection_ortho(-6.716, -6.757, 1.1, 300))
      | big(matrix_build_projection_perspective(-7.768, 8.544, 1.1, 300))
    p = path_add(); path_set_kind(p, 0); path_add_point(p, 63.801, -74.497, 0.382); path_add_point(p, -33.139, -33.376, 26.768); path_add_point(p, 26.444, 15.59, 25.05); path_add_point(p, -55.605, -30.82, 67.724);
      => big([path_get_length(p), path_get_x(p, 0.3), path_get_y(p, 0.61), path_get_speed(p, 0.8)])
      | path_rescale(p, 0.222, 0.4) | big([path_get_point_x(p, 1), path_get_point_y(p, 2)]) | path_rotate(p, 77.775)
    big([dot_product_normalised(-2.156, -7.562, -5.786, -2.281), dot_product_3d_normalised(1.88, 5.087, -2.155, 5.421, 2.213, -1.231), point_distance_3d(-2.296, -0.069, 3.652, -1.431, 3.494, -0.705)])
    big(matrix_multiply([-4.589, 0.645, 3.513, -7.712, -1.352, -1.335, 6.834, 7.857, -2.264, 7.161, 5.237, -4.281, -0.645, -6.783, 5.638, 2.921], [6.972, 5.264, 3.016, 4.207, 1.149, -7.144, 1.58, -8.912, -6.417, 4.937, -8.202, -7.348, -7.213, 6.848, -5.775, -8.577]))
    big(matrix_transform_vertex([-4.589, 0.645, 3.513, -7.712, -1.352, -1.335, 6.834, 7.857, -2.264, 7.161, 5.237, -4.281, -0.645, -6.783, 5.638, 2.921], 6.148, -6.817, 6.191, 3.124))
      | big(matrix_transform_vertex([6.972, 5.264, 3.016, 4.207, 1.149, -7.144, 1.58, -8.912, -6.417, 4.937, -8.202, -7.348, -7.213, 6.848, -5.775, -8.577], 6.051, 8.143, 1.423))
    big(matrix_build(5.377, -8.347, 4.814, 4.077, 77.457, -141.572, 4.481, 7.822, -7.899))
    big(matrix_build_lookat(-3.164, 1.152, 5.905, -4.642, -5.764, -4.501, 2.088, 4.564, -1.913))
    big(matrix_build_projection_perspective_fov(23.855, -1.86, 1.5, 77))
      | big(matrix_build_projection_ortho(-2.695, -1.472, 1.1, 300))
      | big(matrix_build_projection_perspective(-7.501, 0.006, 1.1, 300))
    p = path_add(); path_set_kind(p, 1); path_add_point(p, 85.15, -15.69, 44.534); path_add_point(p, -61.088, 34.351, 46.101); path_add_point(p, 31.294, 3.077, 2.93); path_add_point(p, 25.732, 71.532, 63.121);
      => big([path_get_length(p), path_get_x(p, 0.3), path_get_y(p, 0.61), path_get_speed(p, 0.8)])
      | path_rescale(p, -1.617, 0.4) | big([path_get_point_x(p, 1), path_get_point_y(p, 2)]) | path_rotate(p, 89.336)
      | big([path_get_point_x(p, 1), path_get_point_y(p, 2)])
    big([dot_product_normalised(7.499, 0.311, -1.025, 3.94), dot_product_3d_normalised(-5.65, -4.188, -5.415, 1.541, -3.333, -4.819), point_distance_3d(3.44, 8.162, -3.674, 3.696, -1.562, 6.366)])
  `,
});
