// A game in which each room is left while it starts, at another point.

const noting = (name, more = {}) =>
  Object.fromEntries(
    ['create', 'gameStart', 'roomStart', 'roomEnd', 'step'].map((event) => [
      event,
      `say("${name} ${event} " + room_get_name(room)); ${more[event] ?? ''}`,
    ]),
  );
const leave = 'room_goto_next();';
const room = (leaver, code = '') => ({
  instances: [
    'obj_before',
    ...(leaver ? [leaver] : []),
    { object: 'obj_after', creationCode: 'say("after code");', preCreateCode: 'say("after variables");' },
    'obj_lasting',
  ],
  creationCode: `say("code " + room_get_name(room)); ${code}`,
});

/** The first room is left in this event. */
export const leavingIn = (event) => (version) => ({
  objects: {
    obj_before: noting('before'),
    obj_first: noting('first', { [event]: leave }),
    obj_in_create: noting('leaver', { create: leave }),
    obj_in_start: noting('leaver', { roomStart: leave }),
    obj_after: { ...noting('after'), ...(version[0] > 1 && { cleanUp: 'say("after cleanUp");' }) },
    obj_lasting: { ...noting('lasting', { step: 'instance_destroy();' }), persistent: true },
  },
  rooms: {
    rm_first: room('obj_first'),
    ...(event === 'create' && {
      rm_create: room('obj_in_create'),
      rm_code: room(undefined, leave),
      rm_start: room('obj_in_start'),
    }),
    rm_last: { instances: [] },
  },
});
