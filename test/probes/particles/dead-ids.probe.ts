import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2022.9', '2024.14.1'],
  setup:
    'live = part_system_create(); kind = part_type_create(); dead = part_system_create(); part_system_destroy(dead);',
  lines: `
    real(part_emitter_create(dead))
    part_emitter_exists(dead, 0) | part_emitter_exists(live, 5)
    part_emitter_burst(dead, 0, kind, 1); => 1
    part_emitter_burst(live, 5, kind, 1); => 1
    2024.. part_emitter_stream(dead, 0, kind, 1); => 1
    2024.. part_emitter_stream(live, 5, kind, 1); => 1
    part_emitter_region(dead, 0, 0, 1, 0, 1, 0, 0); => 1
    part_emitter_region(live, 5, 0, 1, 0, 1, 0, 0); => 1
    part_emitter_clear(dead, 0); => 1
    part_emitter_clear(live, 5); => 1
    part_emitter_destroy(dead, 0); => 1
    part_emitter_destroy(live, 5); => 1
    part_emitter_destroy_all(dead); => 1
    part_particles_count(dead)
    2024.. part_particles_create(dead, 0, 0, kind, 1); => 1
    2024.. part_particles_create(live, 0, 0, 9, 1); => 1
    part_particles_clear(dead); => 1
    part_system_update(dead); => 1
    part_system_drawit(dead); => 1
    part_system_depth(dead, 1); => 1
    part_system_position(dead, 1, 1); => 1
    part_system_clear(dead); => 1
    part_system_destroy(dead); => 1
    part_type_life(9, 1, 1); => 1
    part_type_destroy(9); => 1`,
});
