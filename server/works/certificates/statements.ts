import path from 'node:path';
import { loadImage } from '@napi-rs/canvas';
import type { PurchaseRecord } from '#server/market/trading/tables.ts';
import type { Member } from '#server/members/accounts/members.ts';
import type { Context } from '#server/platform/context.ts';
import { readFile, storeFile } from '#server/platform/files/files.ts';
import { fitWithin } from '#server/platform/files/thumbnail.ts';
import { readIdentity } from '#server/platform/marketplace.ts';
import { readSettings } from '#server/platform/settings.ts';
import type { Statement } from '#shared/certificates/statement.ts';
import { symbolOf } from '#shared/parts.ts';
import { utcDay } from '#shared/time.ts';

const PRINT_PX = 1400;

/** A completed purchase, or an accepted gift. */
export type Acquisition = Pick<
  PurchaseRecord,
  'reference' | 'member_id' | 'currency' | 'painting_id' | 'parts' | 'holder'
>;

/** The file that each cover gave, so that a painting is reduced once and not for each of its certificates. */
const printed = new Map<string, string>();

/** A JPEG goes into a PDF unchanged, so its digest can be checked there. A cover that cannot be drawn gives none. */
async function storePicture(context: Context, cover: string | null): Promise<string | null> {
  if (cover === null) return null;
  const known = await context.db
    .selectFrom('files')
    .select('path')
    .where('path', '=', printed.get(cover) ?? '')
    .executeTakeFirst();
  if (known) return path.posix.parse(known.path).name;

  const content = await readFile(context, cover);
  const image = content && (await loadImage(content).catch(() => undefined));
  if (!image) return null;
  const stored = await storeFile(context, await fitWithin(image, PRINT_PX));
  printed.set(cover, stored);
  return path.posix.parse(stored).name;
}

/** That of a gift is known by its reference, and has the recipient as its `purchaser`. */
export async function statementOf(
  context: Context,
  member: Member,
  purchase: Acquisition,
): Promise<Statement> {
  const { db } = context;
  const painting = await db
    .selectFrom('paintings')
    .innerJoin('artists', 'artists.id', 'paintings.artist_id')
    .select(['number', 'title_en', 'title_fr', 'cover', 'total_parts', 'artists.name'])
    .where('paintings.id', '=', purchase.painting_id)
    .executeTakeFirstOrThrow();
  const completed = await db
    .selectFrom('activity')
    .select('at')
    .where('member_id', '=', member.id)
    .where('reference', '=', purchase.reference)
    .where('parts_change', '>', 0)
    .orderBy('seq')
    .executeTakeFirstOrThrow();
  const { id, play_money } = await readIdentity(context);
  const purchaser = `${member.first_name} ${member.last_name}`.trim();
  return {
    marketplace: id,
    marketplaceName: (await readSettings(context)).name,
    practice: context.config.practice || play_money === 1,
    reference: purchase.reference,
    symbol: symbolOf(painting.number),
    title: { en: painting.title_en, fr: painting.title_fr },
    artist: painting.name,
    holder: purchase.holder ?? purchaser,
    purchaser,
    parts: purchase.parts,
    totalParts: painting.total_parts,
    date: utcDay(completed.at),
    picture: await storePicture(context, painting.cover),
  };
}
