import { sql, type RawBuilder } from 'kysely';
import { toActivityRow } from '#server/ledger/activity.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import type { News } from '#shared/alerts/alerts.ts';
import { newsOfRow } from '#shared/alerts/news-of-row.ts';
import { tellAll } from '#shared/alerts/wording.ts';
import { lastOfEachOrder } from '#shared/books/fills.ts';
import { aboutKind } from '#shared/books/kinds.ts';
import { inEachLanguage } from '#shared/text.ts';
import { MINUTE_MS, SECOND_MS } from '#shared/time.ts';
import { lockMember, updateMember, type Member } from '../accounts/members.ts';
import { toldInMail } from './order-so-far.ts';

/** A burst has ended after this much quiet, or is cut short once its first row has waited the longest. */
export const QUIET_MS = 30 * SECOND_MS;
export const LONGEST_WAIT_MS = 5 * MINUTE_MS;

const MAX_ROWS = 1000;
const MAX_LINES = 20;

const mail = {
  en: '{news}\n\nYou can turn these messages off in the app, under Settings.',
  fr: '{news}\n\nVous pouvez désactiver ces messages dans les réglages de l’application.',
};

/** Written out as the partial index has it, so that a run with nothing to do reads no row. */
const behindOnMail = sql<boolean>`mail_due = 1`;

function timeOfRow(seq: 'activity_count' | 'mailed_count + 1'): RawBuilder<number> {
  return sql`(select at from activity where member_id = members.id and seq = ${sql.raw(seq)})`;
}

/** One mail for all this news, unless the member has turned such mail off. */
export async function mailNews(tx: Transaction, member: Member, news: readonly News[]): Promise<void> {
  if (!member.activity_mail) return;
  const { title, body } = tellAll(news, { lines: MAX_LINES });
  await enqueue(tx, member.language, {
    channel: 'email',
    to: member.email,
    subject: inEachLanguage(() => '{title}'),
    body: mail,
    params: { title, news: body },
  });
}

/** The cursor moves in the transaction that queues the mail, under the member's lock, so no row is told twice. */
async function mailMember(tx: Transaction, id: string): Promise<void> {
  const member = await lockMember(tx, id);
  const records = await tx.db
    .selectFrom('activity')
    .leftJoin('paintings', 'paintings.id', 'activity.painting_id')
    .selectAll('activity')
    .select(['title_en', 'title_fr'])
    .where('member_id', '=', id)
    .where('seq', '>', member.mailed_count)
    .orderBy('seq')
    .limit(MAX_ROWS)
    .execute();
  const last = records.at(-1);
  if (!last || !member.activity_mail) return;

  const rows = records.map(({ title_en: en, title_fr: fr, ...record }) => ({
    ...toActivityRow(record, member.currency),
    title: en === null || fr === null ? undefined : { en, fr },
  }));
  const burst = rows.filter((row) => !aboutKind(row.kind)?.hasOwnMail && newsOfRow(row, row.title));
  const ages = burst.map(({ t }) => tx.clock.now() - t);
  if ((ages[0] ?? 0) < LONGEST_WAIT_MS && ages.some((age) => age < QUIET_MS)) return;

  const all: News[] = [];
  for (const row of lastOfEachOrder(burst)) {
    const told = await toldInMail(tx, member, row);
    const news = told && newsOfRow(told, row.title);
    if (news) all.push(news);
  }
  if (all.length > 0) await mailNews(tx, member, all);
  await updateMember(tx, id, { mailed_count: last.seq, mail_due: last.seq < member.activity_count ? 1 : 0 });
}

/** Mails each member their new fills, dividends and decided withdrawals. */
export async function mailActivity(context: Context): Promise<void> {
  const now = context.clock.now();
  const behind = await context.db
    .selectFrom('members')
    .select('id')
    .where(behindOnMail)
    // A member in the middle of a burst is neither locked nor read.
    .where(
      sql<boolean>`(${timeOfRow('activity_count')} <= ${now - QUIET_MS} or ${timeOfRow('mailed_count + 1')} <= ${now - LONGEST_WAIT_MS})`,
    )
    .execute();
  for (const { id } of behind) await transact(context, (tx) => mailMember(tx, id));
}

/** Nothing that has happened so far will be mailed. */
export async function skipActivityMail({ db }: Transaction): Promise<void> {
  await db
    .updateTable('members')
    .set({ mailed_count: sql`activity_count`, mail_due: 0 })
    .execute();
}
