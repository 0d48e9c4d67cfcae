import { sql } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import type { MatchKind, Suggestion } from '#shared/office/bank-lines.ts';
import { fold, lettersOf } from '#shared/text.ts';
import { membersQuoted } from './recognise.ts';
import { recordedLike } from './recorded.ts';
import type { LineRecord } from './tables.ts';

const MAX_SUGGESTIONS = 3;
/** Keeps one page's query within the engines' limits, since a stranger writes the label. */
const MAX_NAMES = 10_000;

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

/** Each run of two or three words, with the surname last or first, written as a member's search text starts. */
function namesIn({ words }: LineRecord): string[] {
  const all = words.split(/[^a-z]+/).filter(Boolean);
  return all.flatMap((first, at) => {
    const [second, third] = all.slice(at + 1, at + 3);
    if (!second) return [];
    const ofThree = third ? [first + second + third, second + third + first, third + first + second] : [];
    return [first + second, second + first, ...ofThree];
  });
}

/** For the lines of one page: the members whose whole name one of them gives. */
async function membersNamedIn(
  { db }: Context,
  lines: readonly LineRecord[],
): Promise<{ name: string; email: string }[]> {
  const names = [...new Set(lines.flatMap(namesIn))].slice(0, MAX_NAMES);
  if (names.length === 0) return [];
  const afterName = sql`ltrim(search_text, 'abcdefghijklmnopqrstuvwxyz')`;
  const members = await db
    .selectFrom('members')
    .select(['first_name', 'last_name', 'email'])
    .where(sql`substr(search_text, 1, length(search_text) - length(${afterName}))`, 'in', names)
    .orderBy('email')
    .execute();
  return members.map(({ first_name, last_name, email }) => ({
    name: lettersOf(first_name + last_name),
    email,
  }));
}

const isDeposit = ({ amount, mark }: LineRecord): boolean => amount > 0 && mark === null;

/** What each waiting line may be, the likeliest first. A person decides. */
export async function suggestionsFor(
  context: Context,
  lines: readonly LineRecord[],
): Promise<Map<number, Suggestion[]>> {
  const waiting = lines.filter(({ waits }) => waits !== null);
  const [owners, { bank_holder }] = [await ownersOf(context, waiting), await readSettings(context)];
  const named = await membersNamedIn(context, waiting.filter(isDeposit));
  const suggestions = new Map<number, Suggestion[]>();
  for (const line of waiting) {
    const names = new Set(namesIn(line));
    const payers = isDeposit(line)
      ? [
          ...(await membersQuoted(context, line)),
          ...owners.filter(({ iban }) => iban === line.party_iban),
          ...named.filter(({ name }) => names.has(name)),
        ]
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
