import type { Group, GroupSink, Issuer, Pose } from './list/group.ts';
import type { Picture } from './picture.ts';

/** A picture that stays where it is from frame to frame. */
export interface CachedSprite extends Issuer, Pose {
  readonly picture: Picture;
  readonly z: number;
  /** 0xAABBGGRR. */
  readonly colour: number;
}

const bytesPerSprite = 80;

/** Cached sprites that are drawn one after another. */
export class SpriteGroup implements Group {
  readonly members: readonly CachedSprite[];
  readonly bytes: number;

  constructor(members: readonly CachedSprite[]) {
    this.members = members;
    this.bytes = members.length * bytesPerSprite;
  }

  expand(sink: GroupSink): void {
    for (const sprite of this.members)
      sink.addMesh(sprite.picture, sprite.picture.label, sprite, sprite, sprite.z, sprite.colour);
  }
}
