function mesh_format() {
    vertex_format_begin();
    vertex_format_add_position_3d();
    vertex_format_add_normal();
    vertex_format_add_colour();
    vertex_format_add_texcoord();
    return vertex_format_end();
}

/// A vertex at a bearing and a latitude, in degrees, that faces away from the centre.
function mesh_vertex(mesh, bearing, latitude, radius, colour, alpha) {
    var _x = dcos(latitude) * dcos(bearing), _y = dcos(latitude) * dsin(bearing), _z = dsin(latitude);
    vertex_position_3d(mesh, _x * radius, _y * radius, _z * radius);
    vertex_normal(mesh, _x, _y, _z);
    vertex_colour(mesh, colour, alpha);
    vertex_texcoord(mesh, bearing / 360, 0.5 - latitude / 180);
}

/// A frozen vertex buffer, filled by a function.
function mesh_build(format, fill) {
    var mesh = vertex_create_buffer();
    vertex_begin(mesh, format);
    fill(mesh);
    vertex_end(mesh);
    vertex_freeze(mesh);
    return mesh;
}

/// A triangle strip.
function fill_sphere(mesh) {
    for (var latitude = -90; latitude < 90; latitude += 6) {
        for (var bearing = 0; bearing <= 360; bearing += 6) {
            mesh_vertex(mesh, bearing, latitude + 6, 1, c_white, 1);
            mesh_vertex(mesh, bearing, latitude, 1, c_white, 1);
        }
    }
}

/// A triangle strip that fades outwards.
function fill_ring(mesh) {
    for (var bearing = 0; bearing <= 360; bearing += 4) {
        mesh_vertex(mesh, bearing, 0, 1.4, #E8D0A0, 0.7);
        mesh_vertex(mesh, bearing, 0, 1.9, #A07860, 0.05);
    }
}

/// A point list.
function fill_stars(mesh) {
    repeat (4000) {
        var bearing = random(360), latitude = darcsin(random_range(-1, 1));
        mesh_vertex(mesh, bearing, latitude, 50, c_white, random_range(0.2, 1));
    }
}
