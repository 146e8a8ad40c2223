import type { Backend } from '../backend.ts';
import type { Pixels } from '../planes.ts';
import type { DisplayList } from './display-list.ts';
import type { OcclusionPass } from './occlusion-pass.ts';

/** A backend that may take a whole display list, instead of one draw after another. */
export interface ListBackend extends Backend {
  /** Paints the commands on several threads, if that pays. False if it has left the target as it was. */
  paintTogether?(target: Pixels, list: DisplayList, pass: OcclusionPass): boolean;
}
