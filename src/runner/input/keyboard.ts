import { Buttons } from './buttons.ts';

const noKey = 0;
const anyKey = 1;
const backspace = 8;
const shift = 16;
const longestString = 1024;

/** The keys that have a left and a right form: `vk_lshift` to `vk_ralt`, and the plain key that each also presses. */
const firstSidedKey = 160;
const plainKeys = [16, 16, 17, 17, 18, 18];
const sidedForm = (plain: number): number => firstSidedKey + plainKeys.indexOf(plain);

/** What the keys from 186 to 192 and from 219 to 222 type on a US keyboard, without and with Shift. */
const punctuation = [";=,-./`[\\]'", ':+<_>?~{|}"'];

function characterOf(key: number, shifted: boolean): string {
  if (key >= 65 && key <= 90) return String.fromCharCode(shifted ? key : key + 32);
  if (key >= 48 && key <= 57) return shifted ? ')!@#$%^&*('[key - 48] : String(key - 48);
  if (key >= 96 && key <= 111) return '0123456789*+ -./'[key - 96].trim();
  if (key >= 186 && key <= 192) return punctuation[Number(shifted)][key - 186];
  if (key >= 219 && key <= 222) return punctuation[Number(shifted)][key - 212];
  return key === 32 ? ' ' : '';
}

export class Keyboard extends Buttons {
  /** `keyboard_key`. It tells left from right of Control and Alt, but not of Shift. */
  key = 0;
  lastKey = 0;
  lastCharacter = '';
  text = '';
  /** `keyboard_set_map`. */
  readonly mapping = new Map<number, number>();
  /** What `key` goes back to on a release. Only one is remembered. */
  private earlierKey = 0;

  /** `typed` is what the press types, where that is not the key's own character. */
  strike(physicalKey: number, down: boolean, typed?: string): void {
    const key = this.mapping.get(physicalKey) ?? physicalKey;
    const plain = plainKeys[key - firstSidedKey];
    if (key > anyKey) this.set(key, down);
    if (plain) this.set(plain, down);
    else if (plainKeys.includes(key)) this.set(sidedForm(key), down);
    const named = (plain ?? key) === shift ? shift : plainKeys.includes(key) ? sidedForm(key) : key;
    if (!down) {
      if (this.key === named) this.key = this.down.has(this.earlierKey) ? this.earlierKey : 0;
      return;
    }
    if (this.key !== named) this.earlierKey = this.key;
    this.key = this.lastKey = named;
    const character = typed ?? characterOf(physicalKey, this.down.has(shift));
    if (physicalKey === backspace) this.text = [...this.text].slice(0, -1).join('');
    else this.text = (this.text + character).slice(-longestString);
    if (character) this.lastCharacter = character;
    else if (physicalKey === backspace || physicalKey === 13) this.lastCharacter = String.fromCharCode(physicalKey);
  }
}

/** Whether a key, `vk_anykey` or `vk_nokey` holds of one of the keyboard's sets. */
export function holds(keys: ReadonlySet<number>, key: number): boolean {
  return key === noKey ? keys.size === 0 : key === anyKey ? keys.size > 0 : keys.has(key);
}
