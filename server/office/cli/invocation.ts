import { userInfo } from 'node:os';
import type { Command } from 'commander';
import type { Change } from '#server/platform/changes/changes.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import * as field from '#shared/rules/fields.ts';

/** They say where and how a command ran, not what it changed. */
const unlogged = new Set(['data', 'json', 'by']);

function systemUser(): string {
  try {
    return userInfo().username;
  } catch {
    // A container can run as a user that has no name.
    return `uid ${process.getuid?.()}`;
  }
}

function operatorNamed(typed: string | undefined): string {
  const name = field.requiredText.safeParse(typed ?? (process.env.CIMAISE_OPERATOR || systemUser())).data;
  if (name === undefined)
    throw new OperatorError(`Name the operator with --by, in 1 to ${field.MAX_TEXT_LENGTH} characters.`);
  return name;
}

/** A command's words, without the program's name. */
export function pathOf(command: Command): string[] {
  return command.parent ? [...pathOf(command.parent), command.name()] : [];
}

/** Who is running a command that has just been parsed, and with what. */
export function changeOf(command: Command): Change {
  const values = command.opts<Record<string, string | number | boolean | string[] | undefined>>();
  const options = command.options.flatMap((option) => {
    const [name, flag] = [option.attributeName(), option.long ?? option.flags];
    if (unlogged.has(name) || command.getOptionValueSource(name) !== 'cli') return [];
    return [values[name]]
      .flat()
      .flatMap((value) => (typeof value === 'boolean' ? [flag] : [flag, `${value}`]));
  });
  return {
    by: operatorNamed(command.opts<{ by?: string }>().by),
    command: pathOf(command).join(' '),
    arguments: [...command.args, ...options],
  };
}
