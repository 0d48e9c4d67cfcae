import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Limits catch a hang; they must not fail a sound test on a busy machine.
  timeout: 120_000,
  expect: { timeout: 15_000 },
});
