import { randomUUID } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { DATABASE_FILE, openDatabase } from '#server/platform/database/open.ts';
import { temporaryFolder } from './folders.ts';

/** The variables by which a run tells its workers of its templates: a file's path, and a database's name. */
const TEMPLATE = { sqlite: 'TEST_SQLITE_TEMPLATE', postgres: 'TEST_POSTGRES_TEMPLATE' };

const engineUnderTest = () => (process.env.TEST_DATABASE === 'postgres' ? 'postgres' : 'sqlite');

async function administer(statement) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

async function newDatabase(engine: 'sqlite' | 'postgres', template?: string) {
  const folder = temporaryFolder();
  const args = ['--data', folder.path];
  if (engine === 'sqlite') {
    const file = join(folder.path, DATABASE_FILE);
    if (template) copyFileSync(template, file);
    const remove = async () => folder.remove();
    return { name: file, location: { engine, file }, args, env: { DATABASE_URL: '' }, remove };
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name} ${template ? `template ${template}` : ''}`);
  const url = new URL(process.env.TEST_DATABASE_URL ?? '');
  url.pathname = name;
  return {
    name,
    location: { engine, url: url.href },
    args,
    env: { DATABASE_URL: url.href },
    async remove() {
      folder.remove();
      await administer(`drop database ${name} with (force)`);
    },
  };
}

/** A database with no tables, on the engine that this run is for. `env` and `args` point the command line at it. */
export const emptyDatabase = () => newDatabase(engineUnderTest());

/** The same for a new marketplace: a copy of the run's template if it has one, which spares the migrations. */
export const databaseFromTemplate = () =>
  newDatabase(engineUnderTest(), process.env[TEMPLATE[engineUnderTest()]]);

/** Vitest's global set-up: migrates one template on each engine. Returns what removes them. */
export async function setup() {
  const templates = [];
  for (const engine of ['sqlite', 'postgres'] as const) {
    if (engine === 'postgres' && !process.env.TEST_DATABASE_URL) continue;
    const template = await newDatabase(engine);
    await (await openDatabase(template.location)).destroy();
    process.env[TEMPLATE[engine]] = template.name;
    templates.push(template);
  }
  return () => Promise.all(templates.map((template) => template.remove()));
}
