import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { DATABASE_FILE, type DatabaseLocation } from '../database/open.ts';
import { readEnvironment } from '../platform/config.ts';
import type { Context } from '../platform/context.ts';
import { openMarketplace } from '../platform/marketplace.ts';
import { OperatorError } from '../platform/operator-error.ts';

export interface DataOptions {
  readonly data: string;
  readonly json?: boolean;
  readonly practice?: boolean;
}

export function dataCommand(name: string): Command {
  return new Command(name).option(
    '--data <dir>',
    'the folder of the SQLite database, unless DATABASE_URL is set',
    'cimaise-data',
  );
}

/** A command that works on a marketplace's database and prints one result. */
export function operatorCommand(name: string): Command {
  return dataCommand(name).option('--json', 'print the result as JSON');
}

/** Only commands that can start a marketplace create a database: elsewhere a mistyped folder must not pass as empty. */
export async function withMarketplace<T>(
  options: DataOptions,
  ifMissing: 'create' | 'refuse',
  work: (context: Context) => Promise<T>,
): Promise<T> {
  const env = readEnvironment(process.env);
  const database: DatabaseLocation = env.DATABASE_URL
    ? { engine: 'postgres', url: env.DATABASE_URL }
    : { engine: 'sqlite', file: join(resolve(options.data), DATABASE_FILE) };
  if (ifMissing === 'refuse' && database.engine === 'sqlite' && !existsSync(database.file)) {
    throw new OperatorError(
      `There is no marketplace in ${resolve(options.data)}. Name its folder with --data.`,
    );
  }
  const context = await openMarketplace({ database, config: { practice: options.practice ?? false, env } });
  try {
    return await work(context);
  } finally {
    await context.db.destroy();
  }
}

export function printResult(options: DataOptions, result: object, forPeople: string): void {
  process.stdout.write(`${options.json ? JSON.stringify(result) : forPeople}\n`);
}
