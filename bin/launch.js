// Loads the bundled command with the bytecode that V8 made of it when it was built, which halves the start-up.
// Another version of Node rejects that bytecode, and compiles the bundle as usual.
const { existsSync, readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const filename = `${__dirname}/../dist/cli.cjs`;
const cacheFile = `${filename}.cache`;

function launch() {
  const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
  const bundle = { exports: {} };
  script.runInThisContext()(bundle, require, require('node:url').pathToFileURL(filename).href);
  return { main: bundle.exports.main, script };
}

module.exports = { launch, cacheFile };
