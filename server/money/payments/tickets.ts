import { sign, type Context } from '#server/platform/context.ts';
import { randomHex } from '#server/platform/random.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { HOUR_MS, MINUTE_MS } from '#shared/time.ts';

const lifeMs = { link: 2 * MINUTE_MS, page: HOUR_MS };

function hashOf(context: Context, ticket: string): string {
  return sign(context, 'payment ticket', ticket);
}

export async function issueTicket(
  context: Context,
  purchase: string,
  kind: keyof typeof lifeMs,
): Promise<string> {
  const ticket = randomHex(context.random, 64);
  await context.db
    .insertInto('payment_tickets')
    .values({ hash: hashOf(context, ticket), purchase, kind, expires_at: context.clock.now() + lifeMs[kind] })
    .execute();
  return ticket;
}

/** Uses up a link, and returns its purchase's reference if it was still good. */
export async function spendLink(context: Context, ticket: string): Promise<string | undefined> {
  const spent = await context.db
    .deleteFrom('payment_tickets')
    .where('hash', '=', hashOf(context, ticket))
    .where('kind', '=', 'link')
    .where('expires_at', '>', context.clock.now())
    .returning('purchase')
    .executeTakeFirst();
  return spent?.purchase;
}

export async function purchaseOfPage(context: Context, ticket: string): Promise<string> {
  const found = await context.db
    .selectFrom('payment_tickets')
    .select('purchase')
    .where('hash', '=', hashOf(context, ticket))
    .where('kind', '=', 'page')
    .where('expires_at', '>', context.clock.now())
    .executeTakeFirst();
  if (!found) throw new Refusal('payment_link_used');
  return found.purchase;
}

export async function forgetOldTickets({ db, clock }: Context): Promise<void> {
  await db.deleteFrom('payment_tickets').where('expires_at', '<=', clock.now()).execute();
}
