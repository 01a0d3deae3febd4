import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    exclude: ['test/browser/**'],
    // Loading the server takes seconds and its modules keep no state, so each worker loads it once.
    isolate: false,
    maxWorkers: '100%',
    globalSetup: 'test/support/global-setup.ts',
    // Generous, because tests use real servers: a limit is there to end a hang, not to measure speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
