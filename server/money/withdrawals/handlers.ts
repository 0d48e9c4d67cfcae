import type { Handlers } from '#server/members/handler.ts';
import { transact } from '#server/platform/context.ts';
import type { withdrawalRoutes } from '#shared/contract/withdrawals.ts';
import { fundingFor } from '../deposits/bank-transfers.ts';
import { confirmWithdrawal, requestWithdrawal, verifyWithdrawal } from './requests.ts';
import { toWithdrawal } from './withdrawals.ts';

export const withdrawalHandlers: Handlers<typeof withdrawalRoutes> = {
  'withdrawal.request': (context, order, { member }) =>
    transact(context, (tx) => requestWithdrawal(tx, member.id, order)),

  'withdrawal.verify': async (context, { code }, { member }) => ({
    expires_at: await transact(context, (tx) => verifyWithdrawal(tx, member.id, code)),
  }),

  'withdrawal.confirm': (_context, order, { member, once }) =>
    once(async (tx) => toWithdrawal(await confirmWithdrawal(tx, member.id, order))),

  async 'withdrawal.list'({ db }, { kind, limit, offset }, { member, baseUrl }) {
    const matching = db
      .selectFrom('withdrawals')
      .where('member_id', '=', member.id)
      .where('state', '=', kind);
    const { total } = await matching
      .select((row) => row.fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    const page = await matching.selectAll().orderBy('id', 'desc').limit(limit).offset(offset).execute();
    return { withdrawals: page.map(toWithdrawal), total, base_url: baseUrl };
  },

  'funding.details': (context, _input, { member }) => fundingFor(context, member),
};
