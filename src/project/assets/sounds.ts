import type { SoundAsset } from '../../game/game-data.ts';
import type { Context } from '../context.ts';
import { baseName, folderOf, joinPath } from '../files.ts';
import type { Resource } from '../project.ts';

/** Empty for a sound that has not been given a file yet. */
function audioPath(context: Context, { name, path, fields }: Resource): string {
  const { generation } = context.project;
  const file = generation === 'guids' ? name : baseName(fields.text('soundFile|data'));
  return file && joinPath(folderOf(path), generation === 'gmx' ? 'audio' : '', file);
}

export function loadSound(context: Context, resource: Resource): SoundAsset {
  const { name, fields } = resource;
  const path = audioPath(context, resource);
  const exists = context.files.exists(path);
  // Sounds are never heard, and repositories often leave them out for their size.
  if (!exists && path !== '') context.files.notice('missing-file', context.files.describe(path), 'sound file');
  const group = fields.reference('audioGroupId|audioGroupGuid|audioGroup');
  return {
    name,
    fileName: baseName(path),
    volume: (fields.child('volume').has('volume') ? fields.child('volume') : fields).float('volume', 1),
    pitch: 0,
    audioGroup: Math.max(
      context.project.audioGroups.findIndex(({ id }) => id === group),
      0,
    ),
    ...(!exists && fields.has('duration') && { duration: fields.float('duration') }),
    bytes: () => (exists ? context.files.bytes(path) : undefined),
  };
}
