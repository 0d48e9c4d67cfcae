import { openCheckpoint } from '#shared/register/checkpoint.ts';
import { parseEntry } from '#shared/register/entry.ts';
import { openEntry } from '#shared/register/proof.ts';
import { openList, partsIn, sumOf } from '#shared/register/seal.ts';
import { extracts, statements } from '#shared/register/statement.ts';
import { TILE_WIDTH, tileAt, tilePath, tileReader } from '#shared/register/tiles.ts';

export async function registerKey(market): Promise<string> {
  return (await market.call('marketplace.info')).register_key;
}

/** The entries of a tile: each after its length, in two bytes, big-endian. */
function parseBundle(bundle: Uint8Array) {
  const bytes = Buffer.from(bundle);
  const entries: string[] = [];
  for (let at = 0; at < bytes.length; at += 2 + bytes.readUInt16BE(at))
    entries.push(bytes.toString('utf8', at + 2, at + 2 + bytes.readUInt16BE(at)));
  return entries;
}

/** The public log, read over HTTP as a stranger would. */
export async function publicLog(market) {
  const key = await registerKey(market);
  const note = await (await fetch(`${market.url}/register/checkpoint`)).text();
  const checkpoint = openCheckpoint(note, key);
  const load = async (tile) =>
    new Uint8Array(await (await fetch(`${market.url}/register/${tilePath(tile)}`)).arrayBuffer());
  const texts: string[] = [];
  for (let index = 0; index * TILE_WIDTH < checkpoint.size; index += 1)
    texts.push(...parseBundle(await load(tileAt('entries', index, checkpoint.size))));
  const entries = texts.map((text) => parseEntry(text));
  return { key, note, ...checkpoint, texts, entries, read: tileReader(checkpoint.size, load) };
}

/** One seal as a member reads it, with every signature and proof checked. `parts` are those of their own line. */
export async function readSeal(member, painting_id: string, number: number) {
  const key = await registerKey(member);
  const answer = await member.call('register.list', { painting_id, seal: number });
  const { entry } = openEntry(answer.seal, key);
  const { holder, opening } = extracts.open(answer.extract, key);
  if (entry.kind !== 'seal' || !opening) throw new Error('That is no seal');
  const list = openList(answer.list, entry);
  const parts = partsIn(list, { painting: painting_id, seal: number, holder, salt: opening.salt });
  return { entry, opening, list, parts, sum: sumOf(list) };
}

export async function statementOf(member, asked = {}) {
  return statements.open(
    (await member.call('register.statement', asked)).statement,
    await registerKey(member),
  );
}
