import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The core keeps no module-level state, so test files can share their workers' loaded modules.
  test: {
    include: ['test/**/*.test.ts'],
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 60_000,
    globalSetup: 'test/support/scratch-cache.ts',
  },
});
