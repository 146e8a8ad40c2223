// The state of one build. The loaders in assets/ turn a resource's record into game data, and share asset indices and
// units of code through it.
import type { Notice } from '../game/notices.ts';
import { type Quirks, quirksOf } from '../game/quirks/index.ts';
import type { GmVersion } from '../game/version.ts';
import type { CodeUnit, NamedAsset, SourceText } from '../gml/index.ts';
import type { ProjectFiles } from './files.ts';
import { Atlas } from './pictures/atlas.ts';
import type { Project, Resource, ResourceKind } from './project.ts';

/** The resources that get an index, in its order. A tile set can keep its sprite out of the game. */
function exportedResources({ resources, roomOrder }: Project, quirks: Quirks): Resource[] {
  const hiddenSprites = new Set(
    resources
      .filter(({ fields }) => fields.flag('spriteNoExport|sprite_no_export'))
      .map(({ fields }) => fields.reference('spriteId')),
  );
  const exported = resources.filter(({ kind, id }) => kind !== 'sprite' || !hiddenSprites.has(id));
  const rank = ({ kind, id }: Resource): number => (kind === 'room' ? roomOrder.indexOf(id) : -1);
  return quirks.roomsNumberedInOrder ? exported.sort((a, b) => rank(a) - rank(b)) : exported;
}

/** What the loaders of a project's assets share. Until the code is compiled, a code index is a unit's number. */
export class Context {
  readonly project: Project;
  readonly files: ProjectFiles;
  readonly version: GmVersion;
  readonly quirks: Quirks;
  readonly atlas: Atlas;
  readonly units: CodeUnit[] = [];
  /** What GML can refer to by name. */
  readonly names: Map<string, NamedAsset> = new Map();
  readonly unsupported: Notice[];
  private readonly byKind = new Map<ResourceKind, Resource[]>();
  private readonly indices = new Map<ResourceKind, Map<string, number>>();

  constructor(project: Project, files: ProjectFiles, version: GmVersion) {
    this.version = version;
    this.quirks = quirksOf(version);
    this.project = project;
    this.files = files;
    this.atlas = new Atlas(project.pageSize, project.textureGroups, this.quirks, files.cache);
    this.unsupported = [...project.unsupported];
    for (const resource of exportedResources(project, this.quirks)) {
      const { kind, id, name } = resource;
      const ofKind = this.byKind.get(kind) ?? [];
      this.byKind.set(kind, ofKind);
      const index = ofKind.push(resource) - 1;
      this.indices.set(kind, (this.indices.get(kind) ?? new Map()).set(id, index));
      if (kind !== 'script' && kind !== 'extension' && kind !== 'roomui' && !this.names.has(name))
        this.names.set(name, { kind, index });
    }
    // Code may still name a sprite that a tile set keeps out of the game.
    for (const { kind, name } of project.resources)
      if (kind === 'sprite' && !this.names.has(name)) this.names.set(name, { kind, index: -1 });
  }

  all(kind: ResourceKind): readonly Resource[] {
    return this.byKind.get(kind) ?? [];
  }

  /** -1 if there is no such asset. */
  indexOf(kind: ResourceKind, id: string): number {
    return this.indices.get(kind)?.get(id) ?? -1;
  }

  find(kind: ResourceKind, id: string): Resource | undefined {
    return this.all(kind)[this.indexOf(kind, id)];
  }

  /** The GML file at `path`. GameMaker leaves empty ones out, so a missing one is no code. */
  source(path: string): SourceText[] {
    return this.files.exists(path) ? [{ file: path, text: this.files.text(path) }] : [];
  }

  /** Returns -1 if there is nothing to compile. */
  addEvent(name: string, pieces: readonly SourceText[]): number {
    return pieces.some(({ text }) => text !== '') ? this.units.push({ name, kind: 'event', pieces }) - 1 : -1;
  }
}
