import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import pg from 'pg';
import { DATABASE_FILE } from '#server/database/open.ts';
import { temporaryFolder } from './folders.ts';

async function administer(statement) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database on the engine that this run is for. `env` and `args` point the command line at it. */
export async function emptyDatabase() {
  const folder = temporaryFolder();
  const args = ['--data', folder.path];
  if (process.env.TEST_DATABASE !== 'postgres') {
    const location = { engine: 'sqlite' as const, file: join(folder.path, DATABASE_FILE) };
    return { location, args, env: { DATABASE_URL: '' }, remove: async () => folder.remove() };
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name}`);
  const url = new URL(process.env.TEST_DATABASE_URL ?? '');
  url.pathname = name;
  return {
    location: { engine: 'postgres' as const, url: url.href },
    args,
    env: { DATABASE_URL: url.href },
    async remove() {
      folder.remove();
      await administer(`drop database ${name} with (force)`);
    },
  };
}
