// The solver takes a body's contacts newest first, so the order in which they were made decides which of two floors
// bears a load. Box2D 2.3 makes those that it finds together in the order of their proxies, and 2.4 as it finds them.

import type { Box2d } from './box2d.ts';
import { BodyWord, ContactWord, EdgeWord, FixtureWord, ProxyWord, spareContactFlag as sorted } from './layout.ts';

function proxiesOf(heap: Int32Array, contact: number): number[] {
  const ids = [0, 1].map((side) => {
    const proxies = heap[(heap[contact + ContactWord.fixtures[side]] >> 2) + FixtureWord.proxies] >> 2;
    return heap[proxies + heap[contact + ContactWord.children[side]] * ProxyWord.size + ProxyWord.id];
  });
  return ids.sort((a, b) => a - b);
}

/** In a doubly linked list whose items hold the previous one's address at `link`, and the next one's after it. */
function moveToFront(heap: Int32Array, head: number, item: number, link: number): void {
  const [previous, next] = [heap[item + link], heap[item + link + 1]];
  if (previous === 0) return;
  heap[(previous >> 2) + link + 1] = next;
  if (next !== 0) heap[(next >> 2) + link] = previous;
  heap[(heap[head] >> 2) + link] = item << 2;
  heap[item + link] = 0;
  heap[item + link + 1] = heap[head];
  heap[head] = item << 2;
}

/** Puts the contacts that were made since the last call in the order of 2.3, in the lists of their bodies. */
export function sortNewContacts({ library }: Box2d, world: Box2D.b2World): void {
  const heap = library.HEAP32;
  const fresh: { contact: number; proxies: number[] }[] = [];
  let contact = library.getPointer(world.GetContactList()) >> 2;
  for (
    ;
    contact !== 0 && (heap[contact + ContactWord.flags] & sorted) === 0;
    contact = heap[contact + ContactWord.next] >> 2
  ) {
    heap[contact + ContactWord.flags] |= sorted;
    fresh.push({ contact, proxies: proxiesOf(heap, contact) });
  }
  fresh.sort(({ proxies: a }, { proxies: b }) => a[0] - b[0] || a[1] - b[1]);
  for (const { contact } of fresh) {
    for (const side of [0, 1]) {
      const body = heap[(heap[contact + ContactWord.fixtures[side]] >> 2) + FixtureWord.body] >> 2;
      moveToFront(heap, body + BodyWord.firstEdge, contact + ContactWord.edges[side], EdgeWord.previous);
    }
  }
}
