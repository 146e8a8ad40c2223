// Loads the bundled command with the bytecode that V8 made of it when it was built, which halves the start-up.
// V8 checks little of such a cache, and crashes on one that is damaged or from another build of Node with the same
// V8 version. So the cache starts with a label, and is used only where this process would write the same label.
const { readFileSync, statSync, writeFileSync } = require('node:fs');
const { Script } = require('node:vm');
const { crc32 } = require('node:zlib');

const filename = `${__dirname}/../dist/cli.cjs`;
const cacheFile = `${filename}.cache`;

/** One line. The tag stands for V8's flags and the processor's features; hashing the binary would cost more than is saved. */
function labelOf(source, bytecode) {
  const { versions, arch, platform, execPath } = process;
  const { size, mtimeMs } = statSync(execPath);
  const tag = require('node:v8').cachedDataVersionTag();
  const content = [source, bytecode].map((bytes) => [bytes.length, crc32(bytes)]);
  return `${JSON.stringify({ versions, arch, platform, binary: [size, mtimeMs], tag, content })}\n`;
}

function readCache(source) {
  try {
    const file = readFileSync(cacheFile);
    const start = file.indexOf('\n') + 1;
    const bytecode = file.subarray(start);
    return file.toString('utf8', 0, start) === labelOf(source, bytecode) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

function launch() {
  const source = readFileSync(filename);
  // The build makes sure that it is ASCII, which Node hands to V8 without decoding.
  const script = new Script(source.toString('latin1'), { filename, cachedData: readCache(source) });
  const bundle = { exports: {} };
  script.runInThisContext()(bundle, require, require('node:url').pathToFileURL(filename).href);
  const saveCache = () => {
    const bytecode = script.createCachedData();
    writeFileSync(cacheFile, Buffer.concat([Buffer.from(labelOf(source, bytecode)), bytecode]));
  };
  return { main: bundle.exports.main, isCached: script.cachedDataRejected === false, saveCache };
}

module.exports = { launch };
