import type { Notice } from '../game/notices.ts';
import type { SourceText } from '../game/source.ts';
import type { Fields } from './fields.ts';

/** A game option that changes behaviour, and that gmrun does not follow. */
export interface UnfollowedOption {
  /** As the project's file has it, after `option_`. */
  readonly name: string;
  /** The value that is not followed. */
  readonly value: boolean;
  /** Code that could tell. */
  readonly showsIn: RegExp;
  readonly instead: string;
}

// biome-ignore format: a table
const unfollowed: readonly UnfollowedOption[] = [
  { name: 'remove_unused_assets', value: true, showsIn: /\b(asset_get_(index|ids)|tag_get_asset(s|_ids))\b/, instead: 'an asset that is only looked up by name or tag still exists' },
  { name: 'mips_for_3d_textures', value: true, showsIn: /\bgpu_set_tex_mip_enable/, instead: 'separate texture pages have no mip-maps of their own' },
  { name: 'windows_disable_sandbox', value: true, showsIn: /\b(file_(exists|find_first|text_open_\w+|bin_open)|directory_\w+|buffer_(load|save)\w*)\b/, instead: 'the game has only its own files and its saves' },
  { name: 'windows_borderless', value: true, showsIn: /\bwindow_get_showborder\b/, instead: 'the window starts with a border' },
  { name: 'windows_display_cursor', value: false, showsIn: /\bwindow_get_cursor\b/, instead: 'the window starts with a cursor' },
  { name: 'windows_use_raw_mouse', value: true, showsIn: /\bwindow_mouse_get_delta_[xy]\b/, instead: 'the mouse moves in window pixels' },
];

export function unfollowedOptionsIn(options: Fields): UnfollowedOption[] {
  return unfollowed.filter(({ name, value }) => options.flag(`option_${name}`, !value) === value);
}

/** For those that the game's code could tell. */
export function noticesOf(options: readonly UnfollowedOption[], texts: readonly SourceText[]): Notice[] {
  return options
    .filter(({ showsIn }) => texts.some(({ text }) => showsIn.test(text)))
    .map(({ name, instead }) => ({ topic: 'game-option', subject: name, detail: instead }));
}
