import type { EffectDefinition } from '../../game/effects.ts';
import type { Notice } from '../../game/notices.ts';
import { describeEffect } from '../../media/effect-definition.ts';
import type { Fields } from '../fields.ts';
import type { ProjectFiles } from '../files.ts';
import type { Resource } from '../project.ts';

/** GameMaker's own, which it adds by itself: filters are reported when they are drawn, and fonts need no shader here. */
const isGameMakers = (name: string): boolean => /^io\.gamemaker\.(gm_(filter|effect)_|sdfshaders-)/.test(name);

/** The packages in a project's `prefabs` folder. Each is a project, whose assets join the game's under their own names. */
export class Prefabs {
  private readonly files: ProjectFiles;
  private readonly names: readonly string[];
  private readonly linked = new Set<string>();

  constructor(files: ProjectFiles) {
    this.files = files;
    this.names = files.folder
      .list('prefabs')
      .filter((name) => files.exists(`prefabs/${name}/${name}.yyp`))
      .sort();
  }

  /** Call with the text of each record. */
  noteLinks(text: string): void {
    for (const [, name] of text.matchAll(/"link"\s*:\s*"([^"]+)"/g)) this.linked.add(name);
  }

  resources(
    own: readonly Resource[],
    read: (project: Fields, folder: string) => Resource[],
    unsupported: Notice[],
  ): Resource[] {
    const taken = new Set(own.map(({ name }) => name));
    return this.names
      .filter((name) => !name.includes('.sdfshaders-'))
      .flatMap((prefab) =>
        read(this.files.json(`prefabs/${prefab}/${prefab}.yyp`), `prefabs/${prefab}`).filter(({ name, kind }) => {
          // A package's rooms only show it off.
          if (kind === 'room') return false;
          if (!taken.has(name)) return taken.add(name);
          unsupported.push({ topic: 'prefab-name', subject: name, detail: prefab });
          return false;
        }),
      );
  }

  /** Those that a record takes an asset from and that are not there. One that is only listed gets a warning. */
  missing(root: Fields): Notice[] {
    const isMissing = (name: string): boolean => !this.names.includes(name) && !isGameMakers(name);
    const listed = root.list('ForcedPrefabProjectReferences').map((reference) => reference.text('link|name'));
    for (const name of listed) if (isMissing(name) && !this.linked.has(name)) this.files.notice('missing-prefab', name);
    return [...this.linked].filter(isMissing).map((subject) => ({ topic: 'prefab', subject }));
  }

  effects(): EffectDefinition[] {
    return this.names.flatMap((prefab) => {
      const path = `prefabs/${prefab}/datafiles/filterdef.json`;
      return this.files.exists(path)
        ? describeEffect({ name: this.files.json(path).text('name'), json: this.files.text(path) })
        : [];
    });
  }
}
