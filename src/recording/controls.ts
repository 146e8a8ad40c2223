import type { InputEvent } from './input.ts';

type Table = ReadonlyMap<string, number>;

/** Words count up from the last `word=code`. Of two names for a code, the first is the one that gmrun writes. */
function table(words: string): Table {
  let code = 0;
  return new Map(
    words.split(/\s+/).map((word) => {
      const [name, stated] = word.split('=');
      code = stated ? Number(stated) : code + 1;
      return [name, code];
    }),
  );
}

const keys = table(`backspace=8 tab enter=13 shift=16 control alt pause capslock escape=27 space=32 pageup pagedown end
  home left up right down printscreen=44 insert delete 0=48 1 2 3 4 5 6 7 8 9 a=65 b c d e f g h i j k l m n o p q r s t
  u v w x y z numpad0=96 numpad1 numpad2 numpad3 numpad4 numpad5 numpad6 numpad7 numpad8 numpad9 multiply add
  subtract=109 decimal divide f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 lshift=160 rshift lcontrol rcontrol lalt ralt
  return=13 ctrl=17 esc=27`);
const mouseButtons = table('mouse_left=1 mouse_right mouse_middle mouse_side1 mouse_side2');
const gamepadButtons = table(`gp_face1=32769 gp_face2 gp_face3 gp_face4 gp_shoulderl gp_shoulderr gp_shoulderlb
  gp_shoulderrb gp_select gp_start gp_stickl gp_stickr gp_padu gp_padd gp_padl gp_padr gp_home=32799`);
export const gamepadAxes: Table = table('gp_axislh=32785 gp_axislv gp_axisrh gp_axisrv');

export const highestKey = 255;

/** The press or release of a key or button, by its name in lower case. */
export function buttonEvent(name: string, down: boolean): InputEvent | undefined {
  const key = /^key\d+$/.test(name) ? Number(name.slice(3)) : keys.get(name.replace(/^vk_/, ''));
  if (key !== undefined) return key <= highestKey ? { kind: 'key', key, down } : undefined;
  const mouseButton = mouseButtons.get(name.replace(/^mb_/, 'mouse_'));
  if (mouseButton) return { kind: 'mouseButton', button: mouseButton, down };
  const button = gamepadButtons.get(name);
  return button ? { kind: 'gamepadButton', button, down } : undefined;
}

/** The key of a US keyboard that types a character, or 0 if none does. */
export function keyOfCharacter(character: string): number {
  if (/^[a-z\d ]$/i.test(character)) return character.toUpperCase().charCodeAt(0);
  const rows = { 48: [')!@#$%^&*('], 186: [';=,-./`', ':+<_>?~'], 219: ["[\\]'", '{|}"'] };
  for (const [first, variants] of Object.entries(rows)) {
    for (const row of variants) if (row.includes(character)) return Number(first) + row.indexOf(character);
  }
  return 0;
}

function nameIn(names: Table, code: number): string | undefined {
  return [...names].find(([, known]) => known === code)?.[0];
}

/** An event as the words of a recording's line. */
export function describeInput(event: InputEvent): string {
  const verb = 'down' in event && event.down ? 'press' : 'release';
  switch (event.kind) {
    case 'key':
      return `${verb} ${nameIn(keys, event.key) ?? `key${event.key}`}`;
    case 'mouseButton':
      return `${verb} ${nameIn(mouseButtons, event.button)}`;
    case 'gamepadButton':
      return `${verb} ${nameIn(gamepadButtons, event.button)}`;
    case 'gamepadAxis':
      return `axis ${nameIn(gamepadAxes, event.axis)} ${event.value}`;
    case 'mouseMove':
      return `move ${event.x} ${event.y}`;
    case 'wheel':
      return `wheel ${event.up ? 'up' : 'down'}`;
    case 'seed':
      return `seed ${event.seed}`;
    case 'answer':
      return `answer ${JSON.stringify(event.text)}`;
  }
}
