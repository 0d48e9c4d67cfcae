import { partsStillHeld } from '#shared/certificates/lots.ts';
import { verifyCode } from '#shared/certificates/statement.ts';
import type { certificateRoutes } from '#shared/contract/certificates.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { Handlers } from '../http/handler.ts';
import type { Context } from '../platform/context.ts';
import { readIdentity } from '../platform/marketplace.ts';
import type { PurchaseRecord } from '../trading/tables.ts';
import { certificateKey, signStatement } from './signing.ts';
import { statementOf } from './statements.ts';

function completedPurchase({ db }: Context, reference: string): Promise<PurchaseRecord | undefined> {
  return db
    .selectFrom('purchases')
    .selectAll()
    .where('reference', '=', reference)
    .where('state', '=', 'COMPLETED')
    .executeTakeFirst();
}

export const certificateHandlers: Handlers<typeof certificateRoutes> = {
  async 'certificate.issue'(context, { reference_id }, { member }) {
    const purchase = await completedPurchase(context, reference_id.toUpperCase());
    if (purchase?.member_id !== member.id) throw new Refusal('no_certificate');
    const issued = context.db
      .selectFrom('certificates')
      .select('code')
      .where('purchase', '=', purchase.reference);
    const earlier = await issued.executeTakeFirst();
    if (earlier) return earlier;
    const code = signStatement(context, await statementOf(context, member, purchase));
    await context.db
      .insertInto('certificates')
      .values({ purchase: purchase.reference, code })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return issued.executeTakeFirstOrThrow();
  },

  async 'certificate.status'(context, { code }) {
    const { reference } = await verifyCode(code, (await readIdentity(context)).id, certificateKey(context));
    const purchase = await completedPurchase(context, reference);
    if (!purchase) throw new Refusal('no_certificate');
    const rows = await context.db
      .selectFrom('activity')
      .select(['kind', 'reference', 'parts_change'])
      .where('member_id', '=', purchase.member_id)
      .where('painting_id', '=', purchase.painting_id)
      .orderBy('seq')
      .execute();
    return { parts_held: partsStillHeld(rows, reference) };
  },
};
