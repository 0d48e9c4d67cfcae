import { sql, type SelectQueryBuilder } from 'kysely';
import { toActivityRow } from '#server/ledger/activity.ts';
import type { Member } from '#server/members/accounts/members.ts';
import type { Context } from '#server/platform/context.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import { movementOf } from '#shared/books/fold.ts';
import { kinds, kindsThat } from '#shared/books/kinds.ts';
import { positionsOf } from '#shared/books/portfolio.ts';
import type { ActivityRow, HistoryTab } from '#shared/contract/books.ts';
import type { Data } from '#shared/contract/routes.ts';
import { MAX_PAGE_SIZE } from '#shared/contract/wire.ts';
import type { PaintingLabel } from '#shared/ipc/books.ts';
import { money, type Money } from '#shared/money/money.ts';
import type { Text } from '#shared/text.ts';
import { holdingsEver } from './holdings.ts';

type Rows = SelectQueryBuilder<Tables, 'activity', object>;

interface Range {
  readonly limit: number;
  readonly offset: number;
}

interface LabelledRow extends ActivityRow {
  readonly type: number;
  readonly painting: PaintingLabel | null;
}

interface Work {
  readonly painting_id: string;
  readonly painting_title: Text;
  readonly painting_img: string | null;
}

const steps = sql`from activity as step
  where step.member_id = activity.member_id and step.reference = activity.reference
    and step.kind = activity.kind and step.status <> 'COMPLETED'`;

/** What waits for a decision, as a withdrawal does, stands where it was requested, with its latest step's status. */
const firstStep = sql<boolean>`(status = 'COMPLETED' or not exists (select 1 ${steps} and step.seq < activity.seq))`;
const currentStatus = sql<ActivityRow['status']>`
  case when status <> 'COMPLETED' then (select step.status ${steps} order by step.seq desc limit 1) else status end`;

const undoesIncome = sql<boolean>`exists (
  select 1 from activity as undone where undone.member_id = activity.member_id and undone.seq = activity.reverses
    and undone.kind in (${sql.join(kindsThat('income'))}))`;

export function rowsOfTab({ db }: Context, member: Member, tab: HistoryTab): Rows {
  const rows = db
    .selectFrom('activity')
    .where('member_id', '=', member.id)
    .where('seq', '<=', member.activity_count);
  if (tab === 'FINANCE') return rows.where(firstStep);
  if (tab === 'DIVIDEND')
    return rows
      .where('kind', 'in', kindsThat('income', 'reverse'))
      .where((row) => row('kind', 'in', kindsThat('income')).or(undoesIncome));
  if (tab === 'SALE') return rows.where('kind', 'in', kindsThat('dispose'));
  if (tab === 'PURCHASE') return rows.where('kind', '=', tab);
  // A purchase's reversal belongs to its painting even if it found no part left to take.
  return rows
    .where('painting_id', 'is not', null)
    .where((row) =>
      row('parts_change', '<>', 0).or(row('kind', 'in', kindsThat('reverse')).and(row.not(undoesIncome))),
    );
}

export async function labelsOf(context: Context, member: Member): Promise<Map<string, PaintingLabel>> {
  return new Map((await holdingsEver(context, member)).map(({ painting }) => [painting.id, painting]));
}

export async function newestFirst(
  rows: Rows,
  { limit, offset }: Range,
  member: Member,
  labels: ReadonlyMap<string, PaintingLabel>,
): Promise<LabelledRow[]> {
  const records = await rows
    .selectAll()
    .select(currentStatus.as('current_status'))
    .orderBy('seq', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  return records.map((record) => ({
    ...toActivityRow({ ...record, status: record.current_status }, member.currency),
    type: kinds[record.kind].type,
    painting: labels.get(record.painting_id ?? '') ?? null,
  }));
}

function workOf(painting: PaintingLabel | null | undefined): Work {
  if (!painting) throw new TypeError('This row concerns no painting that the member has held');
  return { painting_id: painting.id, painting_title: painting.title, painting_img: painting.cover_img };
}

export function withWork(row: LabelledRow): ActivityRow & Work & { part_price: Money } {
  return { ...row, ...workOf(row.painting), part_price: row.part_price ?? money(0, row.fee.currency) };
}

export async function historyPage(
  context: Context,
  member: Member,
  tab: HistoryTab,
  page: Range,
): Promise<{ rows: LabelledRow[]; total: number }> {
  const rows = rowsOfTab(context, member, tab);
  const { total } = await rows
    .select((row) => row.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  return { rows: await newestFirst(rows, page, member, await labelsOf(context, member)), total };
}

export async function artworkPage(
  context: Context,
  member: Member,
  page: Range & { readonly painting_id?: string | undefined; readonly rows_offset: number },
): Promise<Omit<Data<'books.artworks'>, 'base_url'>> {
  const movements = rowsOfTab(context, member, 'ARTWORK');
  const labels = await labelsOf(context, member);
  const everyWork = await movements
    .select(['painting_id', (row) => row.fn.countAll<number>().as('total')])
    .groupBy('painting_id')
    .orderBy((row) => row.fn.max('seq'), 'desc')
    .execute();
  const works = everyWork.filter(({ painting_id }) => (page.painting_id ?? painting_id) === painting_id);
  const range = { limit: MAX_PAGE_SIZE, offset: page.rows_offset };
  const artworkHistory = [];
  for (const { painting_id, total } of works.slice(page.offset, page.offset + page.limit)) {
    const rows = await newestFirst(movements.where('painting_id', '=', painting_id), range, member, labels);
    const salePurchase = rows.map((row) => ({
      ...row,
      part_quantity: row.quantity,
      full_amount: row.total_amount,
    }));
    artworkHistory.push({ ...workOf(labels.get(painting_id ?? '')), total, salePurchase });
  }
  return { artworkHistory, total: works.length };
}

/** All that a member's parts have earned, less what was taken back. */
export async function incomeOf({ db }: Context, member: Member): Promise<Money> {
  const records = await db
    .selectFrom('activity')
    .selectAll()
    .where('member_id', '=', member.id)
    .where('kind', 'in', kindsThat('income', 'reverse'))
    .where('parts_change', '=', 0)
    .orderBy('seq')
    .execute();
  const movements = records.map((record) => movementOf(toActivityRow(record, member.currency)));
  return money(positionsOf(movements).dividendCents, member.currency);
}
