// Files, INI files, zips and JSON. All of it works on the run's virtual file system, never on the disk.

import type { Subject } from '../kit/declare.ts';
import { archiveBuiltins } from './archives.ts';
import { fileBuiltins, fileVariables } from './files.ts';
import { iniBuiltins } from './ini.ts';
import { jsonBuiltins } from './json.ts';
import { openFileBuiltins } from './open-files.ts';

export const files: Subject = {
  functions: [archiveBuiltins, fileBuiltins, iniBuiltins, jsonBuiltins, openFileBuiltins],
  variables: [fileVariables],
};
