// What the files under `proofs/` establish.
import { hashText, malformed, RegisterError } from '../register/bytes.ts';
import { openCheckpoint } from '../register/checkpoint.ts';
import { contradiction, pairFile, type Contradiction } from '../register/contradiction.ts';
import type { Entry, RecordKind } from '../register/entry.ts';
import { parseKey } from '../register/note.ts';
import { openEntry, parseProof } from '../register/proof.ts';
import { holderId, openList, partsIn, sumOf } from '../register/seal.ts';
import { extracts, statements, type Extract, type Holding, type Statement } from '../register/statement.ts';
import { Fault } from './fault.ts';
import { digestOf, names } from './layout.ts';
import type { Reader } from './reader.ts';

export interface ProvedWork extends Holding {
  /** The holder's line in the seal that the archive holds, and what all its lines add up to. */
  readonly sealed: { at: number; parts: number; sum: number; total: number } | null;
  /** The kinds of the logged documents that the archive holds. */
  readonly documents: readonly RecordKind[];
}

export interface Proved {
  readonly key: string;
  readonly statement: Statement;
  readonly works: readonly ProvedWork[];
  /** Those that an earlier statement, signed `at` that instant, lists and the latest does not. */
  readonly former: readonly (ProvedWork & { readonly at: number })[];
  readonly contradictions: readonly Contradiction[];
}

interface Subject {
  readonly reader: Reader;
  readonly key: string;
  readonly statement: Statement;
}

function entryAt({ reader, key, statement }: Subject, stem: string): Entry {
  const proof = reader.note(`${stem}.tlog-proof`, (text) =>
    openCheckpoint(parseProof(text).checkpoint, key).origin === statement.log ? text : undefined,
  );
  return reader.text(`${stem}.entry`, 'signed', (entry) => {
    try {
      return openEntry({ entry, proof }, key).entry;
    } catch (error) {
      // Nothing tells which of the two was changed.
      throw error instanceof RegisterError
        ? new Fault('unsigned', `${stem}.entry / ${stem}.tlog-proof`)
        : error;
    }
  });
}

function sealOf(subject: Subject, { painting, holder, opening }: Extract): ProvedWork['sealed'] {
  const stem = names.seal(painting);
  if (!opening) return null;
  const seal = entryAt(subject, stem);
  if (seal.kind !== 'seal' || seal.painting !== painting || seal.number !== opening.seal)
    throw new Fault('contradicted', `${stem}.entry`);
  const list = subject.reader.text(`${stem}.list`, 'logged', (text) => openList(text, seal));
  const parts = partsIn(list, { painting, holder, seal: seal.number, salt: opening.salt });
  return { at: seal.at, parts, sum: sumOf(list), total: seal.total };
}

function documentsOf(subject: Subject, { records }: Extract, { painting, symbol }: Holding): RecordKind[] {
  const { reader } = subject;
  const found = new Set<RecordKind>();
  for (const { kind, number, hash } of records) {
    const stem = names.record(painting, kind, number);
    if (!reader.files.has(`${stem}.entry`) || reader.standings.has(`${stem}.entry`)) continue;
    const entry = entryAt(subject, stem);
    if (entry.kind !== kind || entry.painting !== painting || entry.hash !== hash)
      throw new Fault('contradicted', `${stem}.entry`);
    if (!reader.files.has(`${stem}.record`)) continue;
    const record = reader.text(`${stem}.record`, 'logged', (text) =>
      hashText(text) === hash ? text : undefined,
    );
    for (const [digest] of record.matchAll(/[\da-f]{64}/g)) {
      const name = names.logged(symbol, kind, digest);
      if (!reader.files.has(name)) continue;
      if (!reader.standings.has(name) && digestOf(reader.bytes(name, 'logged')) !== digest)
        throw new Fault('contradicted', name);
      found.add(kind);
    }
  }
  return [...found];
}

function workOf(subject: Subject, holding: Holding): ProvedWork {
  const { reader, key, statement } = subject;
  const name = names.extract(holding.painting);
  if (!reader.files.has(name)) return { ...holding, sealed: null, documents: [] };
  const extract = reader.note(name, (note) => {
    const said = extracts.open(note, key);
    const isOurs = said.log === statement.log && said.holder === holderId(statement.holder);
    return isOurs && said.painting === holding.painting ? said : undefined;
  });
  return { ...holding, sealed: sealOf(subject, extract), documents: documentsOf(subject, extract, holding) };
}

function formerWorks({ reader, key, statement }: Subject): Proved['former'] {
  const held = new Set(statement.holdings.map(({ painting }) => painting));
  return reader
    .in('proofs/former')
    .toSorted()
    .map((name) => {
      const { holding, at } = reader.note(name, (note) => {
        const { log, holder, rows, holdings, at: signedAt } = statements.open(note, key);
        const isEarlier =
          log === statement.log && holderId(holder) === holderId(statement.holder) && rows < statement.rows;
        const listed = holdings.find(
          ({ painting }) => names.former(painting) === name && !held.has(painting),
        );
        return isEarlier && listed ? { holding: listed, at: signedAt } : undefined;
      });
      return { ...workOf({ reader, key, statement }, holding), at };
    });
}

/** What a saved pair proves against its one signer; undefined if nothing. */
export function openPair(text: string): { key: string; found: Contradiction } | undefined {
  const pair = pairFile.parse(text);
  const found = contradiction(pair);
  return found && { key: pair[0].key, found };
}

export function openProofs(reader: Reader): Proved {
  const key = reader.text(names.key, 'signed', (text) =>
    text.endsWith('\n') && parseKey(text.slice(0, -1)) ? text.slice(0, -1) : malformed('key'),
  );
  const statement = reader.note(names.statement, (note) => {
    const said = statements.open(note, key);
    const isEachOnce = new Set(said.holdings.map(({ painting }) => painting)).size === said.holdings.length;
    return isEachOnce ? said : malformed('statement');
  });
  for (const name of reader.in('proofs/years'))
    reader.note(name, (note) => {
      const { year, holder } = statements.open(note, key);
      return (name === names.year(year ?? 0) && holderId(holder) === holderId(statement.holder)) || undefined;
    });
  const contradictions: Contradiction[] = [];
  while (reader.files.has(names.contradiction(contradictions.length + 1)))
    contradictions.push(
      reader.text(names.contradiction(contradictions.length + 1), 'signed', (text) => {
        const pair = openPair(text);
        // Anybody can make a second key.
        return pair?.key === key && pair.found.kind !== 'other_key' ? pair.found : undefined;
      }),
    );
  const works = statement.holdings.map((holding) => workOf({ reader, key, statement }, holding));
  return { key, statement, works, former: formerWorks({ reader, key, statement }), contradictions };
}
