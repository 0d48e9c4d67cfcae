// Checks that each painting adds up, that the member's line matches their own books, and that its records stand.
import { MAX_EXTRACTS_ASKED } from '#shared/contract/register.ts';
import type { Data } from '#shared/contract/routes.ts';
import type { CheckedWork } from '#shared/ipc/register.ts';
import { parseOrigin } from '#shared/register/checkpoint.ts';
import { isRetractable, parseEntry, type RecordEntry, type SealEntry } from '#shared/register/entry.ts';
import { parseProof, type ProvedEntry } from '#shared/register/proof.ts';
import { holderId } from '#shared/register/seal.ts';
import type { Extract } from '#shared/register/statement.ts';
import { HOUR_MS } from '#shared/time.ts';
import { follow } from './history.ts';
import { opened, unproved, type Inquiry, type Opened } from './inquiry.ts';
import type { KeptWork } from './kept.ts';
import { checkShown } from './shown.ts';
import { askStatement, partsOf, type OpenStatement } from './statements.ts';

/** A painting that changed is sealed within 24 hours. The rest allows for an outage. */
const SEAL_OVERDUE_MS = 30 * HOUR_MS;

type Answer = Data<'register.extracts'>['paintings'][number];

/** The marketplace's answer about one painting, and everything that it is compared with. */
interface Case {
  readonly inquiry: Inquiry;
  readonly answer: Answer;
  /** The checkpoint that the answer's proofs must lead to. */
  readonly checkpoint: string;
  readonly extract: Opened;
  readonly says: Extract;
  readonly latest: OpenStatement;
  readonly previous: OpenStatement | undefined;
  readonly before: KeptWork | undefined;
}

/** Refuses any other entry than the one that the extract names. */
function openNamed(work: Case, proved: ProvedEntry, kind: string, number: number): Opened {
  const piece = opened({ type: 'entry', key: work.inquiry.key, ...proved });
  const entry = parseEntry(proved.entry);
  const isNamed = 'painting' in entry && entry.painting === work.says.painting && entry.number === number;
  if (!isNamed || entry.kind !== kind || parseProof(proved.proof).checkpoint !== work.checkpoint)
    unproved(`This is not ${kind} ${number} of that painting`);
  return piece;
}

/** Undefined for an entry of another kind. */
function numberOf({ entry }: ProvedEntry, kind: string): number | undefined {
  const parsed = parseEntry(entry);
  return parsed.kind === kind && 'number' in parsed ? parsed.number : undefined;
}

function entriesOf({ seal, records }: Pick<Answer, 'seal' | 'records'>): ProvedEntry[] {
  return seal ? [seal, ...records] : records;
}

/** Whether each kept entry still stands, or has given way as its kind allows. */
function followsKept({ inquiry, answer, before }: Case, entries: readonly Opened[]): boolean {
  const now = entriesOf(answer);
  const gone = (before ? entriesOf(before) : []).filter(
    (old) => !now.some(({ entry }) => entry === old.entry),
  );
  return gone.every(({ entry, proof }) => {
    const old = opened({ type: 'entry', key: inquiry.key, entry, proof });
    if (!entries.every((each) => inquiry.agree(old, each))) return false;
    const { kind, number } = parseEntry(entry) as SealEntry | RecordEntry;
    const hasGivenWay = (each: ProvedEntry): boolean =>
      isRetractable(kind)
        ? numberOf(each, 'retraction') === number
        : kind !== 'retraction' && (numberOf(each, kind) ?? -1) > number;
    return now.some((each) => hasGivenWay(each)) || inquiry.doubt('went_back');
  });
}

function openRecords(work: Case): Opened[] {
  const { answer, says } = work;
  if (answer.records.length !== says.records.length) unproved('An entry has no record');
  return says.records.map(({ kind, number }) => {
    const proved = answer.records.find((each) => numberOf(each, kind) === number);
    return openNamed(work, proved ?? unproved('A record has no entry'), kind, number);
  });
}

/** Whether the list adds up, and has the line that the extract opens. */
async function checkList(work: Case, proved: ProvedEntry, seal: Opened): Promise<boolean> {
  const { inquiry, extract, latest } = work;
  const { kept, key, sources } = inquiry;
  const { painting, number, hash } = parseEntry(proved.entry) as SealEntry;
  const known = await sources.keptList(hash);
  const list = known ?? (await sources.call('register.list', { painting_id: painting, seal: number })).list;
  const listed = opened({ type: 'list', key, ...proved, list });
  const isRight = [seal, latest, extract].map((other) => inquiry.agree(listed, other)).every(Boolean);
  if (isRight && known === undefined) kept.lists[hash] = list;
  return isRight;
}

/** The line is compared at the row that the seal names, never by a clock. Gives the first change that it lacks. */
async function checkLine(work: Case): Promise<{ movedAt: number | null } | false> {
  const { inquiry, extract, says, latest, previous } = work;
  if (![previous ?? latest, latest].every((statement) => inquiry.agree(extract, statement))) return false;
  const { row, parts } = says.opening ?? { row: 0, parts: 0 };
  const own = await inquiry.sources.lineAt(says.painting, row);
  if (own?.parts === parts) return own;
  // The member's own books accuse nobody: a statement of the same rows does.
  return inquiry.agree(extract, await askStatement(inquiry, { rows: row })) && inquiry.doubt('books_differ');
}

/** Keeps the painting's proofs only if nothing is wrong, so that the last good ones are never replaced. */
async function checkWork(work: Case): Promise<CheckedWork | undefined> {
  const { inquiry, answer, extract, says, latest, before } = work;
  const { kept } = inquiry;
  const { painting, opening } = says;
  const line = await checkLine(work);
  const records = openRecords(work);
  const recordsStand = records.map((record) => inquiry.agree(extract, record)).every(Boolean);
  const proved = opening && (answer.seal ?? unproved('The seal has no entry'));
  const seal = proved && opening && openNamed(work, proved, 'seal', opening.seal);
  const follows = followsKept(work, seal ? [seal, ...records] : records);
  const [held, sealed] = [partsOf(latest.says)[painting] ?? 0, opening?.parts ?? 0];
  // One who has neither parts nor a line may not read the list.
  const concerns = held > 0 || sealed > 0;
  const addsUp = !proved || !seal || !concerns || (await checkList(work, proved, seal));
  if (!line || !recordsStand || !follows || !addsUp) return undefined;

  kept.works = kept.works.filter((each) => each.painting !== painting);
  if (concerns || before) kept.former = kept.former.filter((each) => each.painting !== painting);
  if (!concerns) {
    if (before) kept.former.push(before);
    return undefined;
  }
  const entry = proved && (parseEntry(proved.entry) as SealEntry);
  kept.works.push({
    painting,
    extract: answer.extract,
    seal: proved && entry && { ...proved, list: entry.hash },
    records: answer.records,
  });
  // A log that began after the change, at an upgrade or a restore, has had only since then to seal it.
  const since = line.movedAt === null ? null : Math.max(line.movedAt, parseOrigin(says.log).startedAt);
  return {
    painting,
    held,
    sealed,
    sealedAt: entry?.at ?? null,
    dueAt: since === null ? null : since + SEAL_OVERDUE_MS,
  };
}

/** Checks each painting that the member holds, or held at the last check. `latest` was signed before any extract. */
export async function checkWorks(
  inquiry: Inquiry,
  latest: OpenStatement,
  previous: OpenStatement | undefined,
): Promise<CheckedWork[]> {
  const { kept, sources } = inquiry;
  const stated = [latest, previous ?? latest].flatMap(({ says }) => says.holdings);
  const ids = [...new Set([...stated, ...kept.works].map(({ painting }) => painting))];
  const checked: CheckedWork[] = [];
  const sound: Extract[] = [];
  for (let done = 0; done < ids.length; done += MAX_EXTRACTS_ASKED) {
    const painting_ids = ids.slice(done, done + MAX_EXTRACTS_ASKED);
    const { checkpoint, paintings } = await sources.call('register.extracts', { painting_ids });
    if (!(await follow(inquiry, checkpoint))) break;
    for (const id of painting_ids) {
      await inquiry.step(async () => {
        const answer =
          paintings.find(({ painting_id }) => painting_id === id) ?? unproved('A painting is left out');
        const extract = inquiry.open('extract', answer.extract);
        const says = extract.claims.extract;
        if (
          says?.painting !== id ||
          says.log !== latest.says.log ||
          says.holder !== holderId(latest.says.holder)
        )
          unproved('This is not the extract asked for');
        const before = kept.works.find(({ painting }) => painting === id);
        const work = await checkWork({
          inquiry,
          answer,
          checkpoint,
          extract,
          says,
          latest,
          previous,
          before,
        });
        if (!work) return;
        checked.push(work);
        if (work.held > 0) sound.push(says);
      });
    }
  }
  await inquiry.step(() => checkShown(inquiry, sound, latest.says.cash.currency === 'USD' ? 'USD' : 'EURO'));
  return checked;
}
