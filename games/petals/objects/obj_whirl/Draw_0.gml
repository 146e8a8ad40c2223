part_system_drawit(system);
