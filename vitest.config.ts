import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    exclude: ['test/browser/**'],
    globalSetup: 'test/support/global-setup.ts',
    // Generous, because tests use real servers: a limit is there to end a hang, not to measure speed.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
