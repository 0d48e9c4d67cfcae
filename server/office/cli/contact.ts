import { Command, InvalidArgumentError } from 'commander';
import { transact } from '#server/platform/context.ts';
import { count } from '#server/platform/spreadsheets/problem.ts';
import { wireInstant } from '#shared/contract/wire.ts';
import { harmless, utcTime } from '../commands/table.ts';
import { listMessages, markHandled } from '../content/contact.ts';
import {
  operatorCommand,
  printResult,
  readingCommand,
  withMarketplace,
  type DataOptions,
} from './operator-command.ts';
import { limitOption } from './options.ts';

function parseNumbers(typed: string, earlier: number[] = []): number[] {
  const numbers = typed.split(/[\s,]+/).filter(Boolean);
  if (numbers.length === 0 || !numbers.every((number) => /^#?\d{1,9}$/.test(number)))
    throw new InvalidArgumentError('It must be a message’s number.');
  return [...earlier, ...numbers.map((number) => Number(number.replace('#', '')))];
}

const list = readingCommand('list')
  .description('show the messages that wait for an answer, newest first')
  .option('--all', 'show those already handled too')
  .addOption(limitOption(50))
  .action(async (options: DataOptions & { limit: number; all?: boolean }) => {
    const rows = await withMarketplace(options, 'refuse', (context) => listMessages(context, options));
    const messages = rows.map(({ created_at, handled_at, ...row }) => ({
      ...row,
      t: wireInstant.encode(created_at),
      handled_at: handled_at === null ? null : wireInstant.encode(handled_at),
    }));
    const blocks = rows.map(
      ({ id, created_at, handled_at, first_name, last_name, email, phone, object, message }) =>
        [
          `#${id}  ${utcTime(created_at)} UTC${handled_at === null ? '' : ' (handled)'}  ${first_name} ${last_name} <${email}>  ${phone}`,
          `  ${object}`,
          // Marked, so that a message cannot pass for the start of another.
          ...message.split(/\r?\n/).map((line) => `  | ${line}`),
        ]
          .map(harmless)
          .join('\n'),
    );
    printResult(
      options,
      { ok: true, messages },
      blocks.join('\n\n') || (options.all ? 'No messages.' : 'No message is waiting.'),
    );
  });

const handled = operatorCommand('handled')
  .description('mark messages as handled, which takes them off the list')
  .argument('<numbers...>', 'as "contact list" shows them, without the #', parseNumbers)
  .action(async (numbers: number[], options: DataOptions) => {
    const marked = await withMarketplace(options, 'refuse', (context) =>
      transact(context, (tx) => markHandled(tx, numbers)),
    );
    printResult(
      options,
      { ok: true, handled: marked },
      `${count(marked.length, 'message')} newly marked as handled.`,
    );
  });

export const contactCommand = new Command('contact')
  .description('read the contact form’s messages, and mark them as handled')
  .addCommand(list)
  .addCommand(handled);
