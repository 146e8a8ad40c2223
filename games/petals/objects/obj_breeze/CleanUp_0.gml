part_system_destroy(system);
part_type_destroy(petal);
