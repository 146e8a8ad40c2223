import type { Group, GroupSink, Issuer, Pose } from './list/group.ts';
import type { Picture } from './picture.ts';

/** A picture that stays where it is from frame to frame. */
export interface Still extends Issuer, Pose {
  readonly picture: Picture;
  readonly z: number;
  /** 0xAABBGGRR. */
  readonly colour: number;
}

const stillBytes = 80;

/** Stills that are drawn one after another. */
export class Stills implements Group {
  readonly members: readonly Still[];
  readonly bytes: number;

  constructor(members: readonly Still[]) {
    this.members = members;
    this.bytes = members.length * stillBytes;
  }

  spellOut(sink: GroupSink): void {
    for (const still of this.members)
      sink.addMesh(still.picture, still.picture.label, still, still, still.z, still.colour);
  }
}
