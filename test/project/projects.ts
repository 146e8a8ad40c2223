import { encodePng } from '../../src/media/index.ts';
import { loadProject } from '../../src/project/index.ts';
import { noticesInto } from '../support/notices.ts';
import { folderOf } from '../support/play.ts';

/** A PNG from rows of characters: `#` is opaque red, `+` is faint red, and anything else is transparent. */
export function png(...rows) {
  const alphas = { '#': 255, '+': 20 };
  const data = Uint8Array.from(
    [...rows.join('')].flatMap((cell) => (alphas[cell] ? [255, 0, 0, alphas[cell]] : [0, 0, 0, 0])),
  );
  return encodePng({ width: rows[0].length, height: rows.length, data });
}

/** Loads the project whose file is listed first. Objects are stored as JSON. */
export async function load(files, options = {}) {
  const isRaw = (content) => typeof content === 'string' || content instanceof Uint8Array;
  const stored = Object.entries(files).map(([path, content]) => [
    path,
    isRaw(content) ? content : JSON.stringify(content, null, 1),
  ]);
  const warnings = [];
  const notice = noticesInto((text) => warnings.push(text));
  const loaded = await loadProject({
    fileName: stored[0][0],
    folder: folderOf(Object.fromEntries(stored)),
    notice,
    ...options,
  });
  return { ...loaded, warnings };
}

/** The files of a project of 2.3 or later. Each asset is its record, and `files` for those beside it. */
export function yyp(assets, root = {}) {
  const files = {};
  const resources = Object.entries(assets).map(([name, { files: beside = {}, ...record }]) => {
    files[`assets/${name}/${name}.yy`] = { name, ...record };
    for (const [file, content] of Object.entries(beside)) files[`assets/${name}/${file}`] = content;
    return { id: { name, path: `assets/${name}/${name}.yy` } };
  });
  return {
    'game.yyp': { resourceType: 'GMProject', MetaData: { IDEVersion: '2024.13.1.193' }, resources, ...root },
    ...files,
  };
}

export function object(create, more = {}) {
  return {
    resourceType: 'GMObject',
    eventList: [{ eventType: 0, eventNum: 0 }],
    files: { 'Create_0.gml': create },
    ...more,
  };
}

export function instance(name, objectName, more = {}) {
  return { resourceType: 'GMRInstance', name, objectId: { name: objectName }, ...more };
}

export function room(instances, more = {}) {
  const layers = [{ resourceType: 'GMRInstanceLayer', name: 'Instances', instances }];
  return { resourceType: 'GMRoom', roomSettings: { Width: 16, Height: 8 }, layers, ...more };
}

export function sprite(frames, more = {}) {
  const [width, height] = [frames[0][0].length, frames[0].length];
  return {
    resourceType: 'GMSprite',
    width,
    height,
    bbox_right: width - 1,
    bbox_bottom: height - 1,
    frames: frames.map((_, index) => ({ name: `f${index}` })),
    files: Object.fromEntries(frames.map((rows, index) => [`f${index}.png`, png(...rows)])),
    ...more,
  };
}
