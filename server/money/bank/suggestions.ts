import { sql } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import type { MatchKind, Suggestion } from '#shared/office/bank-lines.ts';
import { fold } from '#shared/text.ts';
import { membersQuoted } from './recognise.ts';
import { recordedLike } from './recorded.ts';
import type { LineRecord } from './tables.ts';

const MAX_SUGGESTIONS = 3;

const TELLING_WORDS: readonly (readonly [MatchKind, RegExp])[] = [
  ['card', /\bstripe\b/],
  ['paypal', /\bpaypal\b/],
  ['charge', /\b(frais|commissions?|cotis(ation)?|agios|interets?|fees?|charges?|interest)\b/],
];

/** Payouts and batches of the line's amount that no such line answers for, newest first. */
export async function payoutsLike(
  { db }: Context,
  { amount, currency, party_iban }: LineRecord,
): Promise<Suggestion[]> {
  const [kind, size] = [amount < 0 ? 'payout' : 'return', Math.abs(amount)] as const;
  const isOpen = (reference: string): ReturnType<typeof sql> =>
    sql`not exists (select 1 from bank_matches where bank_matches.reference = ${sql.ref(reference)} and kind = ${kind})`;
  const { rows } = await sql<{ reference: string }>`
    select reference, requested_at from (
      select reference, amount, currency, iban, state, requested_at, batch
      from withdrawals left join payout_items on withdrawal = reference
      union all select reference, amount, currency, iban, state, requested_at, batch from payouts
    ) as transfers
    where amount = ${size} and currency = ${currency} and (batch is not null or state = 'APPROVED')
      and ${party_iban === null ? sql`true` : sql`iban = ${party_iban}`} and ${isOpen('transfers.reference')}
    union all
    select reference, created_at from payout_batches
    where total = ${size} and currency = ${currency} and transfers > 1 and not exists (
      select 1 from (select withdrawal, batch from payout_items union all select reference, batch from payouts) as items
      where items.batch = payout_batches.reference and not ${isOpen('items.withdrawal')})
    order by 2 desc limit ${MAX_SUGGESTIONS}`.execute(db);
  return rows.map(({ reference }) => ({ kind, target: reference }));
}

/** For the lines of one page: the members whose bank account each payer's IBAN is. */
async function ownersOf(
  { db }: Context,
  lines: readonly LineRecord[],
): Promise<{ iban: string; email: string }[]> {
  const ibans = [...new Set(lines.flatMap(({ party_iban }) => party_iban ?? []))].slice(0, 1000);
  return db
    .selectFrom('bank_records')
    .innerJoin('members', 'members.id', 'member_id')
    .select(['iban', 'email'])
    .where('iban', 'in', ibans)
    .execute();
}

/** What each waiting line may be, the likeliest first. A person decides. */
export async function suggestionsFor(
  context: Context,
  lines: readonly LineRecord[],
): Promise<Map<number, Suggestion[]>> {
  const waiting = lines.filter(({ waits }) => waits !== null);
  const [owners, { bank_holder }] = [await ownersOf(context, waiting), await readSettings(context)];
  const suggestions = new Map<number, Suggestion[]>();
  for (const line of waiting) {
    const isDeposit = line.amount > 0 && line.mark === null;
    const payers = isDeposit
      ? [...(await membersQuoted(context, line)), ...owners.filter(({ iban }) => iban === line.party_iban)]
      : [];
    const isHouse = bank_holder !== null && fold(line.party_name ?? '') === fold(bank_holder);
    const kinds: MatchKind[] = [
      ...TELLING_WORDS.flatMap(([kind, words]) => (words.test(line.words) ? kind : [])),
      ...(isHouse ? (['house'] as const) : []),
    ];
    const mayBePayout = line.amount < 0 || line.mark === 'return' || /\b(re(tour|jet|turn))/.test(line.words);
    const all: Suggestion[] = [
      ...(line.waits === 'imported' ? [{ kind: 'duplicate', target: null } as const] : []),
      ...(await recordedLike(context, line)).map(
        ({ reference }) => ({ kind: 'recorded', target: reference }) as const,
      ),
      ...(mayBePayout ? await payoutsLike(context, line) : []),
      ...[...new Set(payers.map(({ email }) => email))].map(
        (target) => ({ kind: 'deposit', target }) as const,
      ),
      ...kinds.map((kind) => ({ kind, target: null })),
    ];
    suggestions.set(line.id, all.slice(0, MAX_SUGGESTIONS));
  }
  return suggestions;
}
