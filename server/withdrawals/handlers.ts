import type { withdrawalRoutes } from '#shared/contract/withdrawals.ts';
import type { Handlers } from '../http/handler.ts';
import { transact } from '../platform/context.ts';
import { fundingFor } from './funding.ts';
import { confirmWithdrawal, requestWithdrawal, verifyWithdrawal } from './requests.ts';
import { toWithdrawal } from './withdrawals.ts';

export const withdrawalHandlers: Handlers<typeof withdrawalRoutes> = {
  'withdrawal.request': (context, order, { member }) =>
    transact(context, (tx) => requestWithdrawal(tx, member.id, order)),

  'withdrawal.verify': async (context, { code }, { member }) => ({
    expires_at: await transact(context, (tx) => verifyWithdrawal(tx, member.id, code)),
  }),

  'withdrawal.confirm': async (tx, order, { member }) =>
    toWithdrawal(await confirmWithdrawal(tx, member.id, order)),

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
