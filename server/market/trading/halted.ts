import type { Context } from '#server/platform/context.ts';
import { readSettings, type Settings } from '#server/platform/settings.ts';
import type { Halt } from '#shared/contract/catalogue.ts';
import type { Data } from '#shared/contract/routes.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { Text } from '#shared/text.ts';
import { requireActive } from '../catalogue/life.ts';
import { findPainting, type PaintingRecord } from '../catalogue/paintings.ts';

/** The reason of the halt that an offer brings. An operator's own reason is never replaced by it, and outlasts the offer. */
export const OFFER_HALT = 'An offer for the whole painting / Une offre pour le tableau entier';

/** For a message in the member's language. An operator's reason stays as typed. */
export function wordReason(reason: string): Text | string {
  return reason === OFFER_HALT
    ? { en: 'an offer was made for the whole work', fr: 'l’œuvre entière fait l’objet d’une offre' }
    : reason;
}

const causeOf = (reason: string): Pick<Halt, 'offer'> => (reason === OFFER_HALT ? { offer: true } : {});

/** What stops trading in a painting; without one, in all of them. */
export function haltOf(settings: Settings, painting?: Pick<PaintingRecord, 'halt_reason'>): Halt | null {
  const own = painting?.halt_reason ?? null;
  const reason = own ?? settings.halt_reason;
  return reason === null ? null : { reason, whole_market: own === null, ...causeOf(reason) };
}

export async function findHalt(context: Context, paintingId: string): Promise<Halt | null> {
  return haltOf(await readSettings(context), await findPainting(context, paintingId));
}

export async function listHalts(context: Context): Promise<Data<'paintings.halts'>> {
  const halted = await context.db
    .selectFrom('paintings')
    .select(['id as painting_id', 'halt_reason as reason'])
    .where('halt_reason', 'is not', null)
    .$narrowType<{ reason: string }>()
    .orderBy('number')
    .execute();
  return {
    market: haltOf(await readSettings(context)),
    paintings: halted.map((each) => ({ ...each, whole_market: false, ...causeOf(each.reason) })),
  };
}

export function isTrading(settings: Settings, painting: PaintingRecord): boolean {
  return painting.life === 'active' && haltOf(settings, painting) === null;
}

/** Refuses a painting that is halted, or whose life has ended. */
export function requireTrading(settings: Settings, painting: PaintingRecord): void {
  requireActive(painting);
  const halt = haltOf(settings, painting);
  if (halt)
    throw new Refusal(halt.whole_market ? 'market_halted' : 'painting_halted', {
      reason: wordReason(halt.reason),
    });
}

export async function requireTradingIn(context: Context, paintingId: string): Promise<void> {
  requireTrading(await readSettings(context), await findPainting(context, paintingId));
}
