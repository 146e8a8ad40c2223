// A run is mostly over in a second or two, and by default V8 spends as long again optimising it, on cores that the
// game needs. These make it optimise fewer functions and inline less. They change no result.
const flags = [
  '--max-bytecode-size-for-early-opt=0',
  '--max-inlined-bytecode-size=150',
  '--max-inlined-bytecode-size-cumulative=300',
];

/** Call once the bundle is loaded: V8 accepts no cached bytecode after a flag has changed, not even Node's own. */
function tuneCompiler() {
  // They were measured on Node 20's V8. Later ones have a quicker middle tier, and may lack these flags.
  if (!process.versions.v8.startsWith('11.')) return;
  for (const name of ['node:crypto', 'node:zlib']) require(name);
  for (const flag of flags) require('node:v8').setFlagsFromString(flag);
}

module.exports = { tuneCompiler };
