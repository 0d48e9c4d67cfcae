import { readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { migrations as mirrorMigrations } from '#electron/books/schema.ts';
import { sha256 } from '#electron/storage/files.ts';
import { readEnvironment } from '#server/platform/config.ts';
import { migrations } from '#server/platform/database/migrations/index.ts';
import { readSettings } from '#server/platform/settings.ts';
import { program } from '#server/program.ts';
import { liveEvent } from '#shared/contract/events.ts';
import { formatNames } from '#shared/exports/formats.ts';
import { historySheets } from '#shared/exports/history-sheet.ts';
import { holdingsSheet } from '#shared/exports/holdings-sheet.ts';
import { preferences } from '#shared/ipc/state.ts';
import { projectRoot } from './folders.ts';

const read = (file: string) => readFileSync(path.join(projectRoot, file), 'utf8');
const digest = (statements) => sha256(statements.join(';').replaceAll(/\s+/g, ' ')).slice(0, 16);
const jsonSchema = (schema) => z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });

/** Every field of a JSON schema at any depth, as `PATH: TYPE`, and every value that it lists, as `PATH = VALUE`. */
export function linesOfSchema(schema, at = ''): string[] {
  const values = schema.enum ?? ('const' in schema ? [schema.const] : []);
  const below = (inner, step) => (typeof inner === 'object' ? linesOfSchema(inner, at + step) : []);
  const lines = [
    ...[schema.type ?? []].flat().map((type) => `${at}: ${type}`),
    ...values.map((value) => `${at} = ${JSON.stringify(value)}`),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, field]) => below(field, `.${name}`)),
    ...(schema.prefixItems ?? []).flatMap((item, index) => below(item, `[${index}]`)),
    ...below(schema.items, '[]'),
    ...below(schema.propertyNames, '{key}'),
    ...below(schema.additionalProperties, '{}'),
    ...[schema.anyOf, schema.oneOf, schema.allOf].flatMap((choices = []) =>
      choices.flatMap((choice) => below(choice, '')),
    ),
  ];
  return lines.length > 0 ? lines : [`${at}: any`];
}

/** From the OpenAPI document, since that is what the author of a program reads. */
async function routeLines(url: string): Promise<string[]> {
  const { paths } = await (await fetch(`${url}/openapi.json`, { headers: { connection: 'close' } })).json();
  const bodies = (part) => Object.values<{ schema: object }>(part?.content ?? {}).map(({ schema }) => schema);
  return Object.keys(paths).flatMap((address) =>
    Object.keys(paths[address]).flatMap((method) => {
      const { parameters = [], requestBody, responses } = paths[address][method];
      const route = `route ${method.toUpperCase()} ${address}`;
      return [
        route,
        ...parameters.flatMap((each) => linesOfSchema(each.schema, `${route} takes ${each.in}.${each.name}`)),
        ...bodies(requestBody).flatMap((schema) => linesOfSchema(schema, `${route} takes body`)),
        ...bodies(responses[200]).flatMap((schema) => linesOfSchema(schema, `${route} gives body`)),
        // Every route fails in the same form.
        ...bodies(responses.default).flatMap((schema) => linesOfSchema(schema, 'failure body')),
      ];
    }),
  );
}

/** A function's own text depends on what compiled it, so its file stands for it. */
const textOf = (name, step) =>
  typeof step === 'function' ? read(`server/platform/database/migrations/${name}.ts`) : step;

export function migrationDigests(): string[] {
  return [
    ...Object.entries(migrations).flatMap(([name, statements]) =>
      (['sqlite', 'postgres'] as const).map(
        (engine) => `${engine} ${name} ${digest(statements(engine).map((step) => textOf(name, step)))}`,
      ),
    ),
    ...mirrorMigrations.map((step, index) => `mirror ${index + 1} ${digest([step])}`),
  ];
}

function commandLines(command, above = 'command'): string[] {
  const name = `${above} ${command.name()}`;
  return [
    name,
    ...command.options.flatMap(({ long, argChoices }) => [
      `${name} ${long}`,
      ...(argChoices ?? []).map((choice) => `${name} ${long} = ${choice}`),
    ]),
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
export async function publicSurface({ context, url }): Promise<string[]> {
  const manual = read('docs/engineers/hosting.md') + read('docs/engineers/payments.md');
  const sheets = Object.entries({ ...historySheets, HOLDINGS: holdingsSheet });
  const lines = [
    ...(await routeLines(url)),
    ...linesOfSchema(jsonSchema(liveEvent), 'event data'),
    ...commandLines(program),
    ...['start', 'test', 'dev', 'build', 'bench', 'package', 'server']
      .filter((name) => name in JSON.parse(read('package.json')).scripts)
      .map((name) => `script ${name}`),
    ...[...new Set(manual.match(/\b[A-Z]+(?:_[A-Z]+)+\b/g))].filter(isRead).map((name) => `variable ${name}`),
    ...Object.keys(await readSettings(context)).map((name) => `setting ${name}`),
    ...linesOfSchema(jsonSchema(preferences), 'preferences'),
    ...formatNames.map((name) => `format ${name}`),
    ...sheets.flatMap(([sheet, { columns }]) =>
      columns.map(({ en, fr }, index) => `column ${sheet} ${index + 1} ${en} | ${fr}`),
    ),
  ];
  return [...new Set(lines)].toSorted();
}

/** The lines of a release that no longer hold. A field that had no stated type may have gained one. */
export function lostSince(released: string[], now: string[]): string[] {
  const holding = new Set(now.flatMap((line) => [line, line.replace(/: \w+$/, ': any')]));
  return released.filter((line) => !holding.has(line));
}
