import { ISSUER } from '#server/ledger/accounts.ts';
import { balanceOf } from '#server/ledger/ledger.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { Market, symbolOf } from '#shared/parts.ts';
import type { Text } from '#shared/text.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { requireActive } from '../catalogue/life.ts';
import { lockPainting, type PaintingRecord } from '../catalogue/paintings.ts';
import { tellBuyers } from './news.ts';
import { holdProceeds, partsSold } from './proceeds.ts';

const LONGEST_SALE_MS = 2 * 366 * DAY_MS;

/** What is left out stays as it is. */
export interface GivenTerms {
  /** The last UTC day of the sale. */
  readonly deadline?: string | undefined;
  /** A percentage of the painting's parts. */
  readonly minimum?: number | undefined;
}

export function isPastDeadline({ clock }: Context, { market, sale_deadline }: PaintingRecord): boolean {
  return market === Market.primary && sale_deadline !== null && sale_deadline <= clock.now();
}

export function requirePrimarySale(painting: PaintingRecord): void {
  requireActive(painting);
  const { offer, market, number } = painting;
  const symbol = symbolOf(number);
  if (offer !== null) {
    throw new OperatorError({
      en: `${symbol} is halted for the offer ${offer}. Wait for its outcome, or withdraw it.`,
      fr: `${symbol} est suspendu pour l’offre ${offer}. Attendez son issue, ou retirez-la.`,
    });
  }
  if (market === Market.primary) return;
  throw new OperatorError({
    en: `${symbol} is not on primary sale.`,
    fr: `${symbol} n’est pas en vente primaire.`,
  });
}

function refuse(field: keyof GivenTerms, text: Text): never {
  throw new OperatorError(text, { field });
}

function readDeadline({ clock }: Context, day: string): number {
  const deadline = Date.parse(day) + DAY_MS;
  if (deadline > clock.now() && deadline <= clock.now() + LONGEST_SALE_MS) return deadline;
  return refuse('deadline', {
    en: 'The deadline must be today or later, and within two years.',
    fr: 'La date limite doit être aujourd’hui ou plus tard, et dans les deux ans.',
  });
}

/** Those who have bought or reserved counted on these terms. */
function requireNoWorse(painting: PaintingRecord, deadline: number, minimum: number | null): void {
  const { sale_deadline, sale_minimum, proceeds_held } = painting;
  if (sale_deadline !== null && deadline > sale_deadline) {
    const day = utcDay(sale_deadline - 1);
    refuse('deadline', {
      en: `Members have bought with ${day} as the deadline, so it cannot be put off.`,
      fr: `Des membres ont acheté avec le ${day} pour date limite\u00a0: elle ne peut pas être reportée.`,
    });
  }
  if (sale_minimum === null || minimum === sale_minimum) return;
  if (!proceeds_held) {
    refuse('minimum', {
      en: 'The minimum has been reached, so it can no longer change.',
      fr: 'Le minimum est atteint\u00a0: il ne peut plus changer.',
    });
  }
  if ((minimum ?? 0) < sale_minimum) {
    refuse('minimum', {
      en: 'Members have bought with a higher minimum, so it cannot be lowered.',
      fr: 'Des membres ont acheté avec un minimum plus élevé\u00a0: il ne peut pas être abaissé.',
    });
  }
}

/** Gives a primary sale its deadline and its minimum, and tells its buyers. */
export async function setSaleTerms(tx: Transaction, paintingId: string, given: GivenTerms): Promise<void> {
  const painting = await lockPainting(tx, paintingId);
  const { total_parts, sale_deadline, sale_minimum } = painting;
  requirePrimarySale(painting);
  if (isPastDeadline(tx, painting))
    refuse('deadline', {
      en: 'The sale’s deadline has passed.',
      fr: 'La date limite de la vente est passée.',
    });
  const deadline = given.deadline === undefined ? sale_deadline : readDeadline(tx, given.deadline);
  const minimum = given.minimum === undefined ? sale_minimum : Math.ceil((total_parts * given.minimum) / 100);
  if (deadline === null) {
    refuse('deadline', {
      en: 'Give a deadline: without one, buyers could wait for ever.',
      fr: 'Indiquez une date limite\u00a0: sans elle, les acheteurs pourraient attendre sans fin.',
    });
  }
  if (deadline === sale_deadline && minimum === sale_minimum) return;
  if ((await balanceOf(tx, ISSUER, paintingId)).available < total_parts)
    requireNoWorse(painting, deadline, minimum);

  await tx.db
    .updateTable('paintings')
    .set({ sale_deadline: deadline, sale_minimum: minimum })
    .where('id', '=', paintingId)
    .execute();
  // A minimum once reached stays so, even if a chargeback has since taken parts back.
  if (minimum !== sale_minimum && (await partsSold(tx, painting)) < (minimum ?? 0))
    await holdProceeds(tx, painting);
  await tellBuyers(tx, paintingId, 'terms');
  await recordEvent(tx, { kind: 'painting', painting_id: paintingId });
}
