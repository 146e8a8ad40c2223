import type { GameData } from '../../game/game-data.ts';
import type { TextureRegion } from '../../game/images.ts';
import { type Codec, i16, list, record, text, u16, versioned } from '../codec.ts';
import type { Writer } from '../writer.ts';

const regionRecord: Codec<TextureRegion> = record({
  sourceX: u16,
  sourceY: u16,
  sourceWidth: u16,
  sourceHeight: u16,
  targetX: u16,
  targetY: u16,
  targetWidth: u16,
  targetHeight: u16,
  width: u16,
  height: u16,
  page: i16,
});

/** A pointer into TPAG. */
export const region: Codec<TextureRegion | undefined> = {
  read(reader) {
    const at = reader.u32();
    if (at === 0) return undefined;
    const found = reader.at(at, regionRecord);
    if (found.page < 0) return undefined;
    const pages = reader.file.chunks.get('TXTR');
    if (!pages || found.page >= reader.file.u32(pages.start)) {
      reader.file.fail(`a picture is on texture page ${found.page}, which does not exist`);
    }
    return found;
  },
  write: (writer, value) => (value ? writer.regions.use(value, writer.reserve(4)) : writer.u32(0)),
};

/** EMBI. */
export const embeddedImages: Codec<NonNullable<GameData['embeddedImages']>> = versioned(
  list(record({ name: text, region })),
);

/** TPAG: every region that has been pointed at. */
export function writeRegions(writer: Writer): void {
  writer.pointerTable(
    writer.regions.entries,
    ({ value, uses }) => {
      for (const at of uses) writer.pointHere(at);
      regionRecord.write(writer, value);
    },
    2,
  );
}
