import { sql } from 'kysely';
import { lockMember } from '#server/members/accounts/members.ts';
import { mailNews } from '#server/members/alerts/mail.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { firedAmong, MAX_ALERTS } from '#shared/alerts/alerts.ts';
import { acknowledgeAlerts, forgetGone } from './changes.ts';
import { alertsOf } from './listing.ts';

/** An alert stops being due in the transaction that queues its mail, under the member's lock, so it is mailed once. */
async function mailMember(tx: Transaction, id: string): Promise<void> {
  const member = await lockMember(tx, id);
  const all = await alertsOf(tx, id);
  const due = all.filter(({ record }) => record.mail_due).map(({ shown }) => shown);
  if (due.length === 0) return;
  const news = firedAmong(due).map((alert) => alert.news);
  if (member.disabled_at === null) await mailNews(tx, member, news);
  const ids = due.map((alert) => alert.id);
  await tx.db
    .updateTable('alerts')
    .set({ mail_due: 0 })
    .where('member_id', '=', id)
    .where('id', 'in', ids)
    .execute();

  const oldest = all.filter(({ record }) => record.state === 'FIRED').slice(MAX_ALERTS);
  if (oldest.length === 0) return forgetGone(tx, id);
  return acknowledgeAlerts(tx, id, { read: [], cleared: oldest.map(({ record }) => record.id) });
}

/** Sends each member one mail for their alerts that have fired, and keeps only the latest on their list. */
export async function mailFiredAlerts(context: Context): Promise<void> {
  const members = await context.db
    .selectFrom('alerts')
    .select('member_id')
    .distinct()
    // Written out as the partial index has it.
    .where(sql<boolean>`mail_due = 1`)
    .execute();
  for (const { member_id } of members) await transact(context, (tx) => mailMember(tx, member_id));
}
