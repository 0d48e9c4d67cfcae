import { names } from '#shared/evidence/layout.ts';
import { RegisterError } from '#shared/register/bytes.ts';
import { pairFile } from '#shared/register/contradiction.ts';
import { parseEntry, recordHash, recordText, termsFacts, type Facts } from '#shared/register/entry.ts';
import { dossierFacts, retractionFacts } from '#shared/register/facts.ts';
import type { ProvedEntry } from '#shared/register/proof.ts';
import { holderId } from '#shared/register/seal.ts';
import { extracts, statements, type Holding, type Statement } from '#shared/register/statement.ts';
import type { KeptRegister } from '../register/kept.ts';
import type { HeldWork } from './works.ts';

export interface SignedRegister extends KeptRegister {
  readonly key: string;
  readonly statement: string;
}

/** Texts, by their name in the archive. */
type Texts = Record<string, string>;

/** Undefined for a note that was kept under another key. */
function ifSigned<T>(open: () => T): T | undefined {
  try {
    return open();
  } catch (error) {
    if (error instanceof RegisterError) return undefined;
    throw error;
  }
}

/** The key, the statements and the contradictions. */
export function accountProofs(register: SignedRegister, statement: Statement): Texts {
  const { key } = register;
  const texts: Texts = { [names.key]: `${key}\n`, [names.statement]: register.statement };
  // Every change has its statement, and only a year's is worth the cost of opening.
  for (const note of register.statements.filter((each) => !each.includes('"year":null'))) {
    const { year, holder, log } = ifSigned(() => statements.open(note, key)) ?? {};
    if (!year || !holder || holderId(holder) !== holderId(statement.holder)) continue;
    if (log === statement.log || !texts[names.year(year)]) texts[names.year(year)] = note;
  }
  const accusing = register.alarms.filter(({ pair }) => pair.every((piece) => piece.key === key));
  for (const [index, { pair }] of accusing.entries())
    texts[names.contradiction(index + 1)] = pairFile.format(pair);
  return texts;
}

function factsOf(held: HeldWork | undefined): Facts[] {
  const terms = held?.detail?.exit_terms;
  return [
    ...(held?.dossier?.entries ?? []).flatMap((entry) =>
      entry.retraction ? [dossierFacts(entry), retractionFacts(entry.retraction)] : [dossierFacts(entry)],
    ),
    ...(terms ? [termsFacts(terms)] : []),
  ];
}

/** One work's proofs, and by digest the names of the documents that they vouch for. */
export function workProofs(
  register: SignedRegister,
  statement: Statement,
  { painting, symbol }: Holding,
  held: HeldWork | undefined,
): { texts: Texts; logged: Map<string, string> } {
  const [texts, logged]: [Texts, Map<string, string>] = [{}, new Map()];
  const work = [...register.works, ...register.former].find((each) => each.painting === painting);
  const extract = work && ifSigned(() => extracts.open(work.extract, register.key));
  const list = work?.seal && register.lists[work.seal.list];
  const isWhole =
    extract?.log === statement.log &&
    extract.holder === holderId(statement.holder) &&
    (list || !extract.opening);
  if (!work || !isWhole) return { texts, logged };

  const add = (stem: string, { entry, proof }: ProvedEntry): Texts =>
    Object.assign(texts, { [`${stem}.entry`]: entry, [`${stem}.tlog-proof`]: proof });
  texts[names.extract(painting)] = work.extract;
  if (work.seal && list) add(names.seal(painting), work.seal)[`${names.seal(painting)}.list`] = list;
  const known = new Map(factsOf(held).map((facts) => [recordHash(facts), facts]));
  for (const record of work.records) {
    const entry = parseEntry(record.entry);
    if (entry.kind === 'seal' || entry.kind === 'restore') continue;
    const stem = names.record(painting, entry.kind, entry.number);
    add(stem, record);
    const facts = known.get(entry.hash);
    if (facts) texts[`${stem}.record`] = recordText(facts);
    if (typeof facts?.document === 'string')
      logged.set(facts.document, names.logged(symbol, entry.kind, facts.document));
  }
  return { texts, logged };
}

/** For a painting that the statement no longer lists: the last one that did, and the seal that was kept with it. */
export function formerProofs(register: SignedRegister, statement: Statement, painting: string): Texts {
  if (statement.holdings.some((each) => each.painting === painting)) return {};
  const listing = register.statements.filter((note) => note.includes(painting));
  // Opening each would cost a signature's check for every change that the account ever had.
  const rowsIn = (note: string): number => Number(/"rows":(\d+)/.exec(note)?.[1]);
  for (const note of listing.toSorted((one, other) => rowsIn(other) - rowsIn(one))) {
    const earlier = ifSigned(() => statements.open(note, register.key));
    const holding = earlier?.holdings.find((each) => each.painting === painting);
    const isOurs = earlier?.log === statement.log && holderId(earlier.holder) === holderId(statement.holder);
    if (holding && isOurs && earlier.rows < statement.rows)
      return { [names.former(painting)]: note, ...workProofs(register, statement, holding, undefined).texts };
  }
  return {};
}
