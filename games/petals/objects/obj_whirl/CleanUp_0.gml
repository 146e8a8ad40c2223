part_system_destroy(system);
part_type_destroy(near);
part_type_destroy(whirling);
