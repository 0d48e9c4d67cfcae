import { Argument, Command as Program, Option } from 'commander';
import { systemClock } from '#server/platform/clock.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readInput as readFile } from '#server/platform/spreadsheets/input-file.ts';
import { hasDryRun, shownAmount, type Command, type Outcome } from '#shared/office/command.ts';
import { commandNames, commands, type CommandName } from '#shared/office/commands.ts';
import type { Field, Typed, Upload } from '#shared/office/fields.ts';
import { dashed, readInput, type TypedInput } from '../commands/input.ts';
import { handlerOf, runCommand } from '../commands/run.ts';
import { harmless } from '../commands/table.ts';
import { withNewFile } from './new-file.ts';
import {
  lacksDatabase,
  operatorCommand,
  printResult,
  readingCommand,
  withMarketplace,
  type DataOptions,
} from './operator-command.ts';

interface Options extends DataOptions {
  readonly dryRun?: boolean;
  readonly yes?: boolean;
}

/** A sentence as `--help` lists it. */
const asHelp = (sentence: string): string =>
  sentence.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase()).replace(/\.$/, '');

function helpOf({ help, label, absent }: Field, choices?: Field['choices']): string {
  const usual = ['string', 'number'].includes(typeof absent?.value) && `default: ${String(absent?.value)}`;
  const notes = [choices && Object.keys(choices).join(', '), usual].filter(Boolean).join('; ');
  return `${asHelp((help ?? label).en)}${notes && ` (${notes})`}`;
}

function argumentOf(key: string, field: Field): Argument {
  const name = `${dashed(key)}${field.kind === 'list' ? '...' : ''}`;
  return new Argument(field.absent ? `[${name}]` : `<${name}>`, helpOf(field, field.choices));
}

const placeholders: Partial<Record<Field['kind'], string>> = {
  paragraph: 'text',
  list: 'text',
  day: 'date',
  member: 'email',
  upload: 'file',
  uploads: 'file',
  newFile: 'file',
};

function optionOf(key: string, field: Field): Option {
  const value =
    field.kind === 'flag'
      ? ''
      : ` <${placeholders[field.kind] ?? (field.kind === 'choice' ? dashed(key) : field.kind)}>`;
  const option = new Option(`--${dashed(key)}${value}`, helpOf(field)).makeOptionMandatory(!field.absent);
  // For the help only: the field itself reads the value, in any case.
  if (field.choices) option.argChoices = Object.keys(field.choices);
  if (field.kind === 'list' || field.kind === 'uploads')
    option.argParser((typed, earlier?: string[]) => [...(earlier ?? []), typed]);
  return option;
}

const readUpload = (name: string): Promise<Upload> => readFile(name, (bytes) => ({ name, bytes }));

async function typedInput({ fields }: Command, program: Program): Promise<TypedInput> {
  const [positionals, options] = [[...program.processedArgs], program.optsWithGlobals()];
  const typed: Record<string, Typed | undefined> = {};
  for (const [key, field] of Object.entries(fields)) {
    const value = (field.positional ? positionals.shift() : options[key]) as Typed | undefined;
    if (value !== undefined && field.kind === 'upload') typed[key] = await readUpload(value as string);
    else if (value !== undefined && field.kind === 'uploads')
      typed[key] = await Promise.all((value as string[]).map(readUpload));
    else typed[key] = value;
  }
  return typed;
}

function report(name: CommandName, typed: TypedInput, options: DataOptions, outcome: Outcome): void {
  const command: Command = commands[name];
  const { status, result, exceeds } = outcome;
  const done = status === 'done';
  if ('ok' in result && result.ok === false) process.exitCode = 1;
  const text =
    handlerOf(name).print?.(result, done, readInput(command.fields, typed)) ??
    (command.changes ? command.says(result, done, 'en').split('\n').map(harmless).join('\n') : '');
  if (done)
    return printResult(options, { ok: true, ...(hasDryRun(command) && { dry_run: false }), ...result }, text);

  const caution = exceeds
    ? `The amount is above the confirm-above setting of ${shownAmount(exceeds, 'en')}`
    : command.changes && command.cautionOf?.(result);
  if (status === 'unconfirmed') {
    throw new OperatorError(
      `${caution}, so nothing changed.\n${text}\nIf that is right, run it again with --yes.`,
      { ...result, needs_yes: true },
    );
  }
  printResult(
    options,
    { ok: true, dry_run: true, ...result, needs_yes: Boolean(caution) },
    `${text}\nThis was a dry run: nothing changed.${caution ? ` ${caution}, and needs --yes.` : ''}`,
  );
}

async function act(name: CommandName, program: Program): Promise<void> {
  const command: Command = commands[name];
  // A parent that is a command too takes --data and --json wherever they stand.
  const { data, json, dryRun, yes } = program.optsWithGlobals<Options>();
  const [options, by] = [{ data, json }, program.opts<Options>().change?.by ?? ''];
  const typed = await typedInput(command, program);
  const [, path] = Object.entries(typed).find(([key]) => command.fields[key]?.kind === 'newFile') ?? [];
  if (!dryRun && lacksDatabase(options))
    await handlerOf(name).check?.(readInput(command.fields, typed), systemClock.now());
  const outcome = await withMarketplace(
    options,
    handlerOf(name).createsMarketplace ? (dryRun ? 'pretend' : 'create') : 'refuse',
    (context) => {
      const run = (save: (content: string | Uint8Array) => Promise<void>): Promise<Outcome> =>
        runCommand(context, name, typed, { dryRun, yes, name: by, staffId: null, save });
      return typeof path === 'string' && !dryRun
        ? withNewFile(path, run)
        : run(() => Promise.reject(new Error(`"${name}" has no file to save`)));
    },
  );
  report(name, typed, options, outcome);
}

/** A command's face on the command line, under its last word. */
export function fromDefinition(name: CommandName): Program {
  const command: Command = commands[name];
  const word = name.slice(name.lastIndexOf(' ') + 1);
  const program = (command.changes ? operatorCommand(word) : readingCommand(word)).description(
    asHelp(command.summary.en),
  );
  for (const [key, field] of Object.entries(command.fields)) {
    if (field.positional) program.addArgument(argumentOf(key, field));
    else program.addOption(optionOf(key, field));
  }
  if (hasDryRun(command)) program.option('--dry-run', 'show what it would do, and change nothing');
  if ('amountOf' in command)
    program.option('--yes', 'go ahead with an amount above the confirm-above setting');
  return program.action(() => act(name, program));
}

/**
 * The commands whose first word is `word`, in the order of their definitions. That word alone may be one too,
 * or stand for the `usual` one.
 */
export function group(word: string, description: string, usual?: CommandName): Program {
  const parent =
    word in commands ? fromDefinition(word as CommandName) : new Program(word).description(description);
  for (const name of commandNames)
    if (name.startsWith(`${word} `)) parent.addCommand(fromDefinition(name), { isDefault: name === usual });
  return parent;
}
