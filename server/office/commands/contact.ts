import { wireInstant } from '#shared/contract/wire.ts';
import type { contactCommands, ListedMessage } from '#shared/office/commands/contact.ts';
import { countMessages, listMessages, markHandled } from '../content/contact.ts';
import type { Handlers } from './handler.ts';
import { harmless, utcTime } from './table.ts';

function printed({
  id,
  t,
  handled_at,
  first_name,
  last_name,
  email,
  phone,
  object,
  message,
}: ListedMessage): string {
  return [
    `#${id}  ${utcTime(t)} UTC${handled_at === null ? '' : ' (handled)'}  ${first_name} ${last_name} <${email}>  ${phone}`,
    `  ${object}`,
    // Marked, so that a message cannot pass for the start of another.
    ...message.split(/\r?\n/).map((line) => `  | ${line}`),
  ]
    .map(harmless)
    .join('\n');
}

export const contactHandlers: Handlers<typeof contactCommands> = {
  'contact list': {
    async run(context, input) {
      const messages = (await listMessages(context, input)).map(({ created_at, handled_at, ...row }) => ({
        ...row,
        t: wireInstant.encode(created_at),
        handled_at: handled_at === null ? null : wireInstant.encode(handled_at),
      }));
      return { messages, total: await countMessages(context, input.all) };
    },
    print: ({ messages }, _done, { all }) =>
      messages.map(printed).join('\n\n') || (all ? 'No messages.' : 'No message is waiting.'),
  },

  'contact handled': {
    run: (_context, { numbers }, { commit }) =>
      commit(async (tx) => ({ handled: await markHandled(tx, numbers) })),
  },
};
