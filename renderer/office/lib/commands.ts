import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import {
  commandPath,
  type CommandAnswer,
  type CommandRequest,
  type WireFile,
  type WireInput,
} from '#shared/office/api.ts';
import type { Command } from '#shared/office/command.ts';
import {
  commands,
  type CommandInput,
  type CommandName,
  type CommandResult,
} from '#shared/office/commands.ts';
import { Refused, send } from './http.ts';
import { endSession, queryClient } from './session.ts';

export type GivenValue = WireInput[string] | number | null;

/** Some of a command's fields, as they would be typed: an amount is `'1250.50'`. Empty ones are left out. */
export type Given<Name extends CommandName> = { readonly [Key in keyof CommandInput<Name>]?: GivenValue };

function toWire(name: CommandName, given: Readonly<Record<string, GivenValue>>): WireInput {
  const { fields }: Command = commands[name];
  return Object.fromEntries(
    Object.entries(given).flatMap(([key, value]) =>
      value == null || (value === '' && !fields[key]?.emptiable)
        ? []
        : [[key, typeof value === 'number' ? String(value) : value]],
    ),
  );
}

/** Rejects with a `Refused`. */
export async function runCommand<Name extends CommandName>(
  name: Name,
  given: Given<Name>,
  terms: Omit<CommandRequest, 'input'> = {},
): Promise<CommandAnswer<CommandResult<Name>>> {
  try {
    return await send(commandPath(name), { ...terms, input: toWire(name, given) });
  } catch (error) {
    if (error instanceof Refused && error.status === 401) endSession();
    throw error;
  }
}

interface ReadOptions {
  readonly enabled?: boolean;
  /** The last answer stays on show while the next is read, as when a list turns its page. */
  readonly keepLast?: boolean;
  /** Reads again this often. Those readings do not keep the session alive. */
  readonly everyMs?: number;
}

/** The result of a reading command. It is read again after every change made from this page. */
export function useRead<Name extends CommandName>(
  name: Name,
  given: Given<Name> = {},
  { enabled = true, keepLast = false, everyMs }: ReadOptions = {},
): UseQueryResult<CommandResult<Name>> {
  return useQuery({
    queryKey: ['read', name, toWire(name, given)],
    queryFn: async () => (await runCommand(name, given, { background: everyMs !== undefined })).result,
    enabled,
    refetchInterval: everyMs ?? false,
    ...(keepLast && { placeholderData: keepPreviousData }),
  });
}

export function readAgain(): void {
  void queryClient.invalidateQueries({ queryKey: ['read'] });
}

export function download({ name, base64 }: WireFile): void {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function readUpload(file: File): Promise<WireFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => {
      const address = reader.result as string;
      resolve({ name: file.name, base64: address.slice(address.indexOf(',') + 1) });
    });
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsDataURL(file);
  });
}
