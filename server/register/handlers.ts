import type { Handlers } from '#server/members/handler.ts';
import type { registerRoutes } from '#shared/contract/register.ts';
import { heads } from '#shared/register/statement.ts';
import { extractsFor, listFor } from './extracts.ts';
import { openLog } from './log.ts';
import { signerOf } from './signer.ts';
import { signedStatement } from './statement.ts';

export const registerHandlers: Handlers<typeof registerRoutes> = {
  async 'register.head'(context, { seen }) {
    const log = await openLog(context);
    const head = heads.sign({ log: log.origin, size: log.size, seen }, signerOf(context, log));
    return { checkpoint: log.checkpoint, head };
  },

  async 'register.statement'(context, asked, { member }) {
    return { statement: await signedStatement(context, member, asked) };
  },

  'register.extracts': (context, { painting_ids }, { member }) =>
    extractsFor(context, member.id, painting_ids),

  'register.list': (context, { painting_id, seal }, { member }) =>
    listFor(context, member.id, painting_id, seal),
};
