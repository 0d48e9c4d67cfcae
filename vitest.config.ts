import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

function project(name: string, folder: string, env = {}): TestProjectInlineConfiguration {
  return { extends: true, test: { name, include: [`tests/${folder}/**/*.test.{ts,tsx}`], env } };
}

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    maxWorkers: '100%',
    globalSetup: 'tests/support/database.ts',
    // No test replaces a module, so files share a worker's loaded modules.
    isolate: false,
    // Limits catch a hang; they must not fail a sound test on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      project('unit', 'unit'),
      project('api-sqlite', 'api', { TEST_DATABASE: 'sqlite' }),
      ...(process.env.TEST_DATABASE_URL
        ? [project('api-postgres', 'api', { TEST_DATABASE: 'postgres' })]
        : []),
      project('electron', 'electron'),
    ],
  },
});
