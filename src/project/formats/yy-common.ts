import type { Notice } from '../../game/notices.ts';
import type { Fields } from '../fields.ts';
import type { ProjectFiles } from '../files.ts';
import type { Project, ResourceKind, TextureSettings } from '../project.ts';
import { unfollowedOptionsIn } from '../unfollowed-options.ts';

export const kindsByModel: ReadonlyMap<string, ResourceKind> = new Map([
  ['GMObject', 'object'],
  ['GMSprite', 'sprite'],
  ['GMSound', 'sound'],
  ['GMRoom', 'room'],
  ['GMTileSet', 'background'],
  ['GMPath', 'path'],
  ['GMScript', 'script'],
  ['GMFont', 'font'],
  ['GMTimeline', 'timeline'],
  ['GMShader', 'shader'],
  ['GMSequence', 'sequence'],
  ['GMAnimCurve', 'animcurve'],
  ['GMParticleSystem', 'particlesystem'],
  ['GMExtension', 'extension'],
  ['GMRoomUI', 'roomui'],
]);

/** Records that hold no asset. */
const otherModels = ['GMNotes', 'GMFolder', 'GMIncludedFile'];

/** The kind of asset in a record, if any. A type that a later GameMaker may have added is noted in `unsupported`. */
export function kindOfRecord(
  files: ProjectFiles,
  path: string,
  { model }: Fields,
  unsupported: Notice[],
): ResourceKind | undefined {
  if (!/^GM[A-Z]\w*$/.test(model))
    files.fail(path, `has no valid resource type: ${JSON.stringify(model.slice(0, 60))}`);
  const kind = kindsByModel.get(model);
  if (!kind && !otherModels.includes(model)) unsupported.push({ topic: 'resource-type', subject: model });
  return kind;
}

export function textureSettings(group: Fields): TextureSettings {
  const name = group.text('groupName|name', 'Default');
  return {
    name,
    id: group.text('id', name),
    crop: group.flag('autocrop', true),
    border: group.integer('border', 2),
    mipmapped: group.integer('mipsToGenerate') !== 0,
    isDynamic: group.text('loadType').startsWith('dynamic'),
  };
}

/** `options` holds the main options and those for Windows, whose runner gmrun follows. */
export function yySettings(
  name: string,
  options: Fields,
): Pick<Project, 'general' | 'options' | 'pageSize' | 'shortCircuit' | 'macros' | 'unfollowedOptions'> {
  // The editor's own black is 255. A chosen colour has an alpha.
  const outside = options.number('option_window_colour');
  return {
    general: {
      name: name.replace(/\W/g, '_'),
      displayName: options.text('option_windows_display_name', name).replace(/\$\{project_name\}/g, () => name),
      gameId: options.integer('option_gameid'),
      gameSpeed: options.float('option_game_speed', 60),
    },
    options: {
      fullscreen: options.flag('option_windows_start_fullscreen'),
      interpolatePixels: options.flag('option_windows_interpolate_pixels'),
      keepAspectRatio: options.number('option_windows_scale') === 0,
      windowColour: outside > 0xffffff ? outside & 0xffffff : 0,
      newAudio: true,
      collisionCompatibility: options.flag('option_collision_compatibility'),
      legacyPrimitives: options.flag('option_legacy_primitive_drawing'),
      allowsInstanceChange: options.flag('option_allow_instance_change', true),
      copyOnWrite: options.flag('option_copy_on_write_enabled'),
      legacyJson: options.flag('option_legacy_json_parsing'),
      legacyNumbers: options.flag('option_legacy_number_conversion'),
      hidesAudioErrors: options.flag('option_audio_error_behaviour'),
      legacyOther: options.flag('option_legacy_other_behaviour'),
      constants: new Map([
        ['@@SleepMargin', options.text('option_windows_sleep_margin', '10')],
        ['@@DrawColour', options.text('option_draw_colour', '4294967295')],
      ]),
    },
    pageSize: options.integer('option_windows_texture_page', 2048),
    shortCircuit: true,
    macros: [
      { name: 'GM_is_sandboxed', value: String(!options.flag('option_windows_disable_sandbox')) },
      { name: 'GM_version', value: JSON.stringify(options.text('option_windows_version', '1.0.0.0') || '1.0.0.0') },
    ],
    unfollowedOptions: unfollowedOptionsIn(options),
  };
}
