import { defineConfig } from 'vitest/config';

// The checks that need more than the repository: a browser, the npm registry, or the conformance suites.
export default defineConfig({ test: { include: ['.ci/checks/*.test.ts'], testTimeout: 300_000, maxWorkers: 2 } });
