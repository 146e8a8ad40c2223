#!/usr/bin/env node
require('./launch.js').launch().main(process.argv.slice(2));
