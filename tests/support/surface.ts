import { readFileSync } from 'node:fs';
import path from 'node:path';
import { migrations as mirrorMigrations } from '#electron/books/schema.ts';
import { sha256 } from '#electron/storage/files.ts';
import { readEnvironment } from '#server/platform/config.ts';
import { migrations } from '#server/platform/database/migrations/index.ts';
import { readSettings } from '#server/platform/settings.ts';
import { program } from '#server/program.ts';
import type { Route } from '#shared/contract/route.ts';
import { routes } from '#shared/contract/routes.ts';
import { formatNames } from '#shared/exports/formats.ts';
import { historySheets } from '#shared/exports/history-sheet.ts';
import { holdingsSheet } from '#shared/exports/holdings-sheet.ts';
import { preferences } from '#shared/ipc/state.ts';
import { projectRoot } from './folders.ts';

const read = (file: string) => readFileSync(path.join(projectRoot, file), 'utf8');
const digest = (statements) => sha256(statements.join(';').replaceAll(/\s+/g, ' ')).slice(0, 16);
const fieldsOf = (schema) => Object.keys((schema.in ?? schema).shape ?? {});

export function migrationDigests(): string[] {
  return [
    ...Object.entries(migrations).flatMap(([name, statements]) =>
      (['sqlite', 'postgres'] as const).map((engine) => `${engine} ${name} ${digest(statements(engine))}`),
    ),
    ...mirrorMigrations.map((step, index) => `mirror ${index + 1} ${digest([step])}`),
  ];
}

function commandLines(command, above = 'command'): string[] {
  const name = `${above} ${command.name()}`;
  return [
    name,
    ...command.options.map((option) => `${name} ${option.long}`),
    ...command.commands.flatMap((each) => commandLines(each, name)),
  ];
}

/** The server keeps a variable that it knows, or objects to it. */
function isRead(variable: string): boolean {
  try {
    return variable in readEnvironment({ [variable]: 'x' });
  } catch {
    return true;
  }
}

/** One line for each thing that people and their scripts can rely on. */
export async function publicSurface(context): Promise<string[]> {
  const manual = read('docs/hosting.md') + read('docs/payments.md');
  const sheets = Object.entries({ ...historySheets, HOLDINGS: holdingsSheet });
  return [
    ...Object.values<Route>(routes).flatMap(({ method, path: address, input, data }) => [
      `route ${method} ${address}`,
      ...fieldsOf(input).map((field) => `route ${method} ${address} takes ${field}`),
      ...fieldsOf(data).map((field) => `route ${method} ${address} gives ${field}`),
    ]),
    ...commandLines(program),
    ...['start', 'test', 'dev', 'build', 'bench', 'package', 'server']
      .filter((name) => name in JSON.parse(read('package.json')).scripts)
      .map((name) => `script ${name}`),
    ...[...new Set(manual.match(/\b[A-Z]+(?:_[A-Z]+)+\b/g))].filter(isRead).map((name) => `variable ${name}`),
    ...Object.keys(await readSettings(context)).map((name) => `setting ${name}`),
    ...fieldsOf(preferences).map((name) => `preference ${name}`),
    ...formatNames.map((name) => `format ${name}`),
    ...sheets.flatMap(([sheet, { columns }]) =>
      columns.map(({ en, fr }, index) => `column ${sheet} ${index + 1} ${en} | ${fr}`),
    ),
  ].toSorted();
}
