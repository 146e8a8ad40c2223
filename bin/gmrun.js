#!/usr/bin/env node
const { main } = require('./launch.js').launch();

require('./tune.js').tuneCompiler();
main(process.argv.slice(2));
