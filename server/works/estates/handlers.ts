import { requireNotFrozen } from '#server/members/accounts/frozen.ts';
import { lockMember } from '#server/members/accounts/members.ts';
import { confirmPassword } from '#server/members/accounts/passwords.ts';
import type { Handlers } from '#server/members/handler.ts';
import { announce } from '#server/members/profile/announcements.ts';
import { transact, type Context } from '#server/platform/context.ts';
import type { Beneficiary, inheritanceRoutes } from '#shared/contract/inheritance.ts';
import { money } from '#shared/money/money.ts';

export function beneficiariesOf({ db }: Context, memberId: string): Promise<Beneficiary[]> {
  return db
    .selectFrom('beneficiaries')
    .select(['name', 'contact', 'wish'])
    .where('member_id', '=', memberId)
    .orderBy('position')
    .execute();
}

export const inheritanceHandlers: Handlers<typeof inheritanceRoutes> = {
  'inheritance.beneficiaries': async (context, _input, { member }) => ({
    beneficiaries: await beneficiariesOf(context, member.id),
  }),

  async 'inheritance.setBeneficiaries'(context, { beneficiaries, password }, { member: caller }) {
    await confirmPassword(context, caller, password);
    await transact(context, async (tx) => {
      const member = await lockMember(tx, caller.id);
      requireNotFrozen(member);
      if (JSON.stringify(await beneficiariesOf(tx, member.id)) === JSON.stringify(beneficiaries)) return;
      await tx.db.deleteFrom('beneficiaries').where('member_id', '=', member.id).execute();
      const saved = { member_id: member.id, saved_at: tx.clock.now() };
      const rows = beneficiaries.map((each, position) => ({ ...each, ...saved, position }));
      if (rows.length > 0) await tx.db.insertInto('beneficiaries').values(rows).execute();
      await announce(tx, member, 'beneficiaries', String(rows.length));
    });
    return { beneficiaries };
  },

  async 'inheritance.received'({ db }, _input, { member }) {
    const rows = await db
      .selectFrom('inherited_parts')
      .innerJoin('paintings', 'paintings.id', 'painting_id')
      .select(['reference', 'at', 'painting_id', 'title_en', 'title_fr', 'parts', 'value'])
      .where('member_id', '=', member.id)
      .orderBy('at', 'desc')
      .orderBy('paintings.number')
      .execute();
    return {
      inherited: rows.map((row) => ({
        reference_id: row.reference,
        t: row.at,
        painting_id: row.painting_id,
        painting_title: { en: row.title_en, fr: row.title_fr },
        total_part: row.parts,
        value: money(row.value, member.currency),
      })),
    };
  },
};
