/** Alpha from 0 to 255 at a point, which is measured from the middle of the picture with y downward. */
export type Field = (x: number, y: number) => number;

const clamp = (value: number): number => Math.min(1, Math.max(0, value));

/** From a distance outside an outline to how much is covered there. */
export function edge(distance: number, softness: number = 1): number {
  return clamp(0.5 - distance / softness);
}

export function moved(field: Field, x: number, y: number): Field {
  return (atX, atY) => field(atX - x, atY - y);
}

/** Interpolates alphas given at radii of 0, `step`, twice `step` and so on. */
export function radial(alphas: readonly number[], step: number = 4): Field {
  return (x, y) => {
    const place = Math.hypot(x, y) / step;
    const inner = Math.floor(place);
    return (alphas[inner] ?? 0) * (1 - place + inner) + (alphas[inner + 1] ?? 0) * (place - inner);
  };
}

export function box(halfWidth: number, halfHeight: number, softX: number = 1, softY: number = softX): Field {
  return (x, y) => 255 * Math.min(edge(Math.abs(x) - halfWidth, softX), edge(Math.abs(y) - halfHeight, softY));
}

/** The distance to a line segment, given as its two ends. */
export function distanceTo([fromX, fromY, toX, toY]: readonly number[], x: number, y: number): number {
  const [runX, runY] = [toX - fromX, toY - fromY];
  const along = clamp(((x - fromX) * runX + (y - fromY) * runY) / (runX * runX + runY * runY));
  return Math.hypot(x - fromX - along * runX, y - fromY - along * runY);
}

/** Repeats half of an arm, which lies along x, mirrored and in a ring. One arm points up. */
export function armed(arms: number, halfArm: Field): Field {
  const sector = (2 * Math.PI) / arms;
  return (x, y) => {
    const angle = Math.atan2(x, -y);
    const offset = Math.abs(angle - sector * Math.round(angle / sector));
    return halfArm(Math.hypot(x, y) * Math.cos(offset), Math.hypot(x, y) * Math.sin(offset));
  };
}

export function star(outer: number, inner: number, alpha: number, softness: number): Field {
  const [runX, runY] = [inner * Math.cos(Math.PI / 5) - outer, inner * Math.sin(Math.PI / 5)];
  return armed(5, (x, y) => alpha * edge(((x - outer) * runY - y * runX) / Math.hypot(runX, runY), softness));
}

/** From -1 to 1, and the same for the same whole numbers. */
function hash(x: number, y: number): number {
  let bits = Math.imul(x, 0x2c1b3c6d) ^ Math.imul(y + 77, 0x297a2d39);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2545f491);
  return Math.imul(bits ^ (bits >>> 13), 0x4f6cdd1d) / 2 ** 31;
}

function noise(x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const [across, down] = [x - column, y - row].map((part) => part * part * (3 - 2 * part));
  const along = (at: number): number => hash(column, at) * (1 - across) + hash(column + 1, at) * across;
  return along(row) * (1 - down) + along(row + 1) * down;
}

/** Blotches a field where it is neither clear nor solid, and leaves its mean much as it was. */
export function mottled(field: Field, strength: number, grainX: number, grainY: number = grainX): Field {
  return (x, y) => {
    const alpha = field(x, y);
    const blotch = noise(x / grainX, y / grainY) + noise((2.3 * x) / grainX + 9, (2.3 * y) / grainY) / 2;
    return alpha + strength * blotch * Math.min(alpha, 255 - alpha);
  };
}

/** Gathers a field's alpha into rays of uneven brightness. */
export function rayed(field: Field, rays: number, strength: number): Field {
  return (x, y) => {
    const alpha = field(x, y);
    const place = (Math.atan2(y, x) / (2 * Math.PI) + 1) * rays;
    const brightness = 1 + 0.6 * hash(Math.floor(place) % rays, rays);
    const ray = 2 * Math.sin(Math.PI * place) ** 2 * brightness - 1;
    return alpha + strength * ray * Math.min(alpha, 255 - alpha);
  };
}
