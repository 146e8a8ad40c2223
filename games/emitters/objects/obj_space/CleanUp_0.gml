part_type_destroy(global.smoke);
