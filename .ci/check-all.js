// Runs every check, also after one has failed, and counts the results.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const scratch = mkdtempSync(join(tmpdir(), 'gmrun-ci-'));
const total = { passed: 0, failed: 0, skipped: 0 };

function succeeds(program, ...args) {
  console.log(`\n$ ${program} ${args.join(' ')}`);
  return spawnSync(program, args, { stdio: 'inherit' }).status === 0;
}

function countTests(name, program, ...args) {
  const file = join(scratch, `${name}.json`);
  const isGreen = succeeds(program, ...args, '--reporter=dot', '--reporter=json', `--outputFile.json=${file}`);
  const report = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  const { numTotalTests = 0, numPassedTests = 0, numFailedTests = 0 } = report;
  total.skipped += numTotalTests - numPassedTests - numFailedTests;
  total.passed += numPassedTests;
  total.failed += isGreen && numPassedTests > 0 ? 0 : Math.max(1, numFailedTests);
}

for (const script of ['lint', 'typecheck', 'layers'])
  total[succeeds('npm', 'run', '-s', script) ? 'passed' : 'failed']++;
countTests('tests', 'npm', 'test', '--');
countTests('checks', 'npx', 'vitest', 'run', '--config', '.ci/vitest.config.js');
rmSync(scratch, { recursive: true });
console.log(`\n${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped`);
process.exitCode = total.failed > 0 ? 1 : 0;
