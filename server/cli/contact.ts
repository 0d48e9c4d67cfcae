import { Command, InvalidArgumentError } from 'commander';
import { printResult, readingCommand, withMarketplace, type DataOptions } from './operator-command.ts';

/** A stranger's words can neither drive the operator's terminal nor reorder what it shows. */
function harmless(line: string): string {
  return line.replaceAll(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, ' ');
}

function parseLimit(typed: string): number {
  if (!/^[1-9]\d{0,5}$/.test(typed)) throw new InvalidArgumentError('It must be from 1 to 999999.');
  return Number(typed);
}

const list = readingCommand('list')
  .description('show the messages sent through the contact form, newest first')
  .option('--limit <count>', 'how many', parseLimit, 50)
  .action(async (options: DataOptions & { limit: number }) => {
    const rows = await withMarketplace(options, 'refuse', ({ db }) =>
      db.selectFrom('contact_messages').selectAll().orderBy('id', 'desc').limit(options.limit).execute(),
    );
    const messages = rows.map(({ created_at, ...row }) => ({
      ...row,
      t: new Date(created_at).toISOString(),
    }));
    const blocks = messages.map(({ id, t, first_name, last_name, email, phone, object, message }) =>
      [
        `#${id}  ${t}  ${first_name} ${last_name} <${email}>  ${phone}`,
        `  ${object}`,
        // Marked, so that a message cannot pass for the start of another.
        ...message.split(/\r?\n/).map((line) => `  | ${line}`),
      ]
        .map(harmless)
        .join('\n'),
    );
    printResult(options, { ok: true, messages }, blocks.join('\n\n') || 'No messages.');
  });

export const contactCommand = new Command('contact').description('messages to the operator').addCommand(list);
