import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { readOnly, recording, type Change } from '#server/platform/changes/changes.ts';
import { readEnvironment } from '#server/platform/config.ts';
import type { Context } from '#server/platform/context.ts';
import { DATABASE_FILE, type DatabaseLocation } from '#server/platform/database/open.ts';
import { openMarketplace } from '#server/platform/marketplace.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { changeOf } from './invocation.ts';

export interface DataOptions {
  readonly data: string;
  readonly json?: boolean;
  readonly practice?: boolean;
  /** Set by `operatorCommand`: what to log if it changes anything. */
  readonly change?: Change;
  /** Set by `readingCommand`. */
  readonly readsOnly?: boolean;
}

export function dataCommand(name: string): Command {
  return new Command(name).option(
    '--data <dir>',
    'the folder of the SQLite database, unless DATABASE_URL is set',
    'cimaise-data',
  );
}

function printingCommand(name: string): Command {
  return dataCommand(name).option('--json', 'print the result as JSON');
}

/** A command that may change a marketplace. What it commits inside `withMarketplace` is logged, with who and when. */
export function operatorCommand(name: string): Command {
  return printingCommand(name)
    .option(
      '--by <name>',
      'who makes the change, for the log (default: CIMAISE_OPERATOR, else your user name)',
    )
    .hook('preAction', (command) => void command.setOptionValue('change', changeOf(command)));
}

/** A command that only reads: inside `withMarketplace`, it cannot write. */
export function readingCommand(name: string): Command {
  return printingCommand(name).setOptionValue('readsOnly', true);
}

function restricted(context: Context, { change, readsOnly }: DataOptions): Context {
  if (change) return recording(context, change);
  return readsOnly ? readOnly(context) : context;
}

/** Only commands that can start a marketplace create a database: elsewhere a mistyped folder must not pass as empty. */
export function databaseOf(options: DataOptions, ifMissing: 'create' | 'refuse'): DatabaseLocation {
  const env = readEnvironment(process.env);
  const database: DatabaseLocation = env.DATABASE_URL
    ? { engine: 'postgres', url: env.DATABASE_URL }
    : { engine: 'sqlite', file: join(resolve(options.data), DATABASE_FILE) };
  if (ifMissing === 'refuse' && database.engine === 'sqlite' && !existsSync(database.file)) {
    throw new OperatorError(
      `There is no marketplace in ${resolve(options.data)}. Name its folder with --data, or start one with "serve" or "import".`,
    );
  }
  return database;
}

export function lacksDatabase(options: DataOptions): boolean {
  const database = databaseOf(options, 'create');
  return database.engine === 'sqlite' && !existsSync(database.file);
}

/** `pretend` is for a dry run: it stands an empty marketplace in for a missing one, and creates nothing. */
export async function withMarketplace<T>(
  options: DataOptions,
  ifMissing: 'create' | 'pretend' | 'refuse',
  work: (context: Context) => Promise<T>,
): Promise<T> {
  if (ifMissing === 'pretend') {
    if (!lacksDatabase(options)) return withMarketplace(options, 'create', work);
    const data = await mkdtemp(join(tmpdir(), 'cimaise-dry-run-'));
    return withMarketplace({ ...options, data }, 'create', work).finally(() => rm(data, { recursive: true }));
  }
  const [database, env] = [databaseOf(options, ifMissing), readEnvironment(process.env)];
  const context = await openMarketplace({ database, config: { practice: options.practice ?? false, env } });
  try {
    return await work(restricted(context, options));
  } finally {
    await context.db.destroy();
  }
}

export function printResult(options: DataOptions, result: object, forPeople: string): void {
  process.stdout.write(`${options.json ? JSON.stringify(result) : forPeople}\n`);
}
