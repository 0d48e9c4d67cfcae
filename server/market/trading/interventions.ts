import { ISSUER } from '#server/ledger/accounts.ts';
import { balanceOf } from '#server/ledger/ledger.ts';
import type { Transaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { Market, symbolOf } from '#shared/parts.ts';
import { fireAlerts } from '../alerts/firing.ts';
import { fixExitTerms } from '../catalogue/exit-terms.ts';
import { requireActive } from '../catalogue/life.ts';
import { followValuations, setMark } from '../catalogue/marks.ts';
import { lockPainting } from '../catalogue/paintings.ts';
import { requireProceedsFree } from '../primary/proceeds.ts';
import { requirePrimarySale } from '../primary/terms.ts';
import { checkOperatorPrice } from './orders.ts';
import { listIssuerParts } from './selling.ts';

/** At `cents` a part, if given, or else at the price that the painting has. */
export async function openSale(tx: Transaction, paintingId: string, cents?: number): Promise<void> {
  const painting = await lockPainting(tx, paintingId);
  requireActive(painting);
  if (painting.market === Market.resale)
    throw new OperatorError({
      en: `${symbolOf(painting.number)} has moved to resale for good.`,
      fr: `${symbolOf(painting.number)} est définitivement passé à la revente.`,
    });
  const symbol = symbolOf(painting.number);
  if (painting.market === Market.primary) {
    if (cents === undefined || cents === painting.issue_price) return;
    throw new OperatorError({
      en: `${symbol} is already on sale. To change its price, halt it, then resume it at that price.`,
      fr: `${symbol} est déjà en vente. Pour changer son prix, suspendez-le, puis reprenez au nouveau prix.`,
    });
  }
  if (cents !== undefined) {
    checkOperatorPrice(painting, cents);
    await setMark(tx, painting, cents);
  } else if (!painting.priced) {
    throw new OperatorError({
      en: `${symbol} has no price, so it cannot go on sale. Give the price of one part.`,
      fr: `${symbol} n’a pas de prix, et ne peut donc être mis en vente. Indiquez celui d’une part.`,
    });
  }
  await tx.db.updateTable('paintings').set({ market: Market.primary }).where('id', '=', paintingId).execute();
  await fixExitTerms(tx, paintingId);
  if (painting.has_alerts) await fireAlerts(tx, paintingId);
  await recordEvent(tx, { kind: 'painting', painting_id: paintingId });
}

/** Ends a stalled primary sale: resale opens, and the unsold parts become the issuer's ask. Returns their number. */
export async function closeSale(tx: Transaction, paintingId: string): Promise<number> {
  const painting = await lockPainting(tx, paintingId);
  requirePrimarySale(painting);
  requireProceedsFree(painting);
  const symbol = symbolOf(painting.number);
  if (painting.halt_reason !== null)
    throw new OperatorError({
      en: `${symbol} is halted. Resume it first, at a new price if this one is wrong.`,
      fr: `${symbol} est suspendu. Reprenez d’abord les échanges, à un nouveau prix si celui-ci est faux.`,
    });
  const unsold = await balanceOf(tx, ISSUER, paintingId);
  if (unsold.held > 0)
    throw new OperatorError({
      en: `${unsold.held} parts of ${symbol} are reserved. Try again within 10 minutes.`,
      fr: `Des parts de ${symbol} sont réservées (${unsold.held}). Réessayez d’ici 10 minutes.`,
    });
  await tx.db.updateTable('paintings').set({ market: Market.resale }).where('id', '=', paintingId).execute();
  await recordEvent(tx, { kind: 'painting', painting_id: paintingId });
  await followValuations(tx, paintingId);
  await listIssuerParts(tx, painting, painting.issue_price);
  return unsold.available;
}
