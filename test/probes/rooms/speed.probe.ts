import { checks } from '../support/checks.ts';

const lines = [30.5, 31.5, 40.7, 20.2].map((speed) => `speed${speed}: room_speed = ${speed}; => room_speed`);

export default {
  runners: ['1.4.9999', '2.2.5', '2024.14.1'],
  game: { objects: { obj_probe: { create: checks(lines, { catching: false }) } } },
};
