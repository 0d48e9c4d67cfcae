import { createHash } from 'node:crypto';
import { ed25519 } from '@noble/curves/ed25519.js';
import { CODE_PREFIX, signedText } from '#shared/certificates/statement.ts';
import { assemble } from '#shared/evidence/assemble.ts';
import { formatSums, names } from '#shared/evidence/layout.ts';
import { pack, unpack } from '#shared/evidence/zip.ts';
import { hashText } from '#shared/register/bytes.ts';
import { keyName, logOrigin, signCheckpoint } from '#shared/register/checkpoint.ts';
import { pairFile } from '#shared/register/contradiction.ts';
import { entryHash, formatEntry, recordText } from '#shared/register/entry.ts';
import { nodeHash } from '#shared/register/merkle.ts';
import { formatProof } from '#shared/register/proof.ts';
import { formatList, holderId, lineHash } from '#shared/register/seal.ts';
import { extracts, statements } from '#shared/register/statement.ts';
import { createSigner } from './register-log.ts';

/** The archive of a member who holds 21 parts of 1,000, signed here with keys drawn from `seed`. */
export function sampleEvidence({ name = 'Zoé Martin', seed = 1, issuer = 979, works = 1 } = {}) {
  const [marketplace, painting, salt, at] = ['a'.repeat(24), 'p1', 'b'.repeat(32), Date.UTC(2026, 5, 1)];
  const signer = createSigner(keyName(marketplace), new Uint8Array(32).fill(seed));
  const secret = new Uint8Array(32).fill(seed + 100);
  const log = logOrigin(marketplace, at, 'c'.repeat(16));
  const holder = { name, email: 'zoe@example.com', salt };
  const work = { symbol: 'SEA', title: { en: 'The Sea', fr: 'La Mer' }, artist: 'Anne Œillet' };
  const certificateKey = Buffer.from(ed25519.getPublicKey(secret)).toString('base64url');
  const held = { ...work, painting, parts: 21, total: 1000, row: 2, seal: 1 };
  const unsealed = Array.from({ length: works - 1 }, (_, index) => ({
    ...held,
    painting: `q${index}`,
    symbol: `Q${index}`,
  }));
  const statement = {
    log,
    at,
    year: null,
    operator: {
      name: 'Atelier',
      legalName: 'Atelier SAS',
      address: '1 rue Exemple\nParis',
      practice: false,
      certificateKey,
    },
    holder,
    rows: 2,
    cash: { cents: 147_500, currency: 'EUR' },
    holdings: [held, ...unsealed],
  };
  const line = lineHash({ painting, seal: 1, holder: holderId(holder), salt });
  const list = formatList({ issuer, retired: 0, lines: [{ hash: line, parts: 21 }] });
  const deed = '%PDF-1.7 deed';
  const document = createHash('sha256').update(deed).digest('hex');
  const record = recordText({ who: 'Atelier SAS', document });
  const logged = { kind: 'title_deed', number: 1, hash: hashText(record) } as const;
  const entries = [
    formatEntry({ kind: 'seal', at, painting, number: 1, total: 21 + 979, hash: hashText(list) }),
    formatEntry({ ...logged, at, painting }),
  ];
  const leaves = entries.map((entry) => entryHash(entry));
  const checkpointOf = (root) => signCheckpoint({ origin: log, size: 2, root }, signer);
  const checkpoint = checkpointOf(nodeHash(leaves[0], leaves[1]));
  const proved = (stem, index) => ({
    [`${stem}.entry`]: entries[index],
    [`${stem}.tlog-proof`]: formatProof({ index, hashes: [leaves[1 - index]], checkpoint }),
  });
  const certified = signedText({
    ...work,
    marketplace,
    marketplaceName: 'Atelier',
    practice: false,
    reference: 'R-1',
    holder: name,
    purchaser: name,
    parts: 21,
    totalParts: 1000,
    date: '2026-05-31',
    picture: null,
  });
  const code = `${CODE_PREFIX}${certified}.${Buffer.from(ed25519.sign(Buffer.from(certified), secret)).toString('base64url')}`;
  const piece = (note) => ({ type: 'checkpoint', key: signer.key, note }) as const;
  const pair = pairFile.format([piece(checkpoint), piece(checkpointOf(leaves[0]))]);
  const opening = { seal: 1, row: 2, parts: 21, salt };
  const texts = {
    [names.key]: `${signer.key}\n`,
    [names.statement]: statements.sign(statement, signer),
    [names.year(2025)]: statements.sign({ ...statement, year: 2025 }, signer),
    [names.contradiction(1)]: pair,
    [names.extract(painting)]: extracts.sign(
      { log, painting, holder: holderId(holder), opening, records: [logged] },
      signer,
    ),
    ...proved(names.seal(painting), 0),
    [`${names.seal(painting)}.list`]: list,
    ...proved(names.record(painting, 'title_deed', 1), 1),
    [`${names.record(painting, 'title_deed', 1)}.record`]: record,
    [names.logged('SEA', 'title_deed', document)]: deed,
    'works/SEA/dossier.txt': 'Provenance',
    [names.codes]: `${code}\n`,
    [names.certificate('R-1')]: `%PDF-1.4 (${code})`,
    // Replaced, unless the name needs fonts.
    [names.statementPdf('en')]: '%PDF-1.3',
    [names.statementPdf('fr')]: '%PDF-1.3',
    [names.verifier]: '<!doctype html>',
  };
  const history =
    'Row,Id,Parts,Cash,Nature\r\n1,,0,2000.00,"Deposit\n3,p1,5,1.00,"\r\n2,p1,21,-525.00,Purchase\r\n';
  const files = new Map(Object.entries(texts).map(([file, text]) => [file, Buffer.from(text)]));
  return { archive: assemble(files, history), key: signer.key, pair };
}

/** Changes, adds or with null removes files. A `careful` forger writes the digests again. */
export function tampered(
  archive: Uint8Array,
  changes: Record<string, string | Uint8Array | null>,
  { careful = false } = {},
) {
  const files = new Map(unpack(archive));
  for (const [name, content] of Object.entries(changes)) {
    if (content === null) files.delete(name);
    else files.set(name, Buffer.from(content));
  }
  if (careful) files.set(names.sums, Buffer.from(formatSums(files)));
  return pack(files);
}
