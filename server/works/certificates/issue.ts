import type { PurchaseRecord } from '#server/market/trading/tables.ts';
import type { Member } from '#server/members/accounts/members.ts';
import type { Context } from '#server/platform/context.ts';
import { signStatement } from './signing.ts';
import { statementOf } from './statements.ts';

/** The code of a completed purchase's certificate: the first one signed stands for good. */
export async function issueCertificate(
  context: Context,
  member: Member,
  purchase: PurchaseRecord,
): Promise<string> {
  const issued = context.db
    .selectFrom('certificates')
    .select('code')
    .where('purchase', '=', purchase.reference);
  const earlier = await issued.executeTakeFirst();
  if (earlier) return earlier.code;
  const code = signStatement(context, await statementOf(context, member, purchase));
  await context.db
    .insertInto('certificates')
    .values({ purchase: purchase.reference, code })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await issued.executeTakeFirstOrThrow()).code;
}
