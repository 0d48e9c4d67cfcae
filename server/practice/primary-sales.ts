import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { completePurchase } from '#server/market/trading/delivery.ts';
import { openSale } from '#server/market/trading/interventions.ts';
import { lockReservation, reserve } from '#server/market/trading/reservations.ts';
import type { Member } from '#server/members/accounts/members.ts';
import type { Transaction } from '#server/platform/context.ts';
import type { Random } from '#server/platform/random.ts';
import { PARTS_PER_CM2 } from '#shared/parts.ts';
import { DAY_MS, MINUTE_MS, utcDay } from '#shared/time.ts';
import { between, drift, oneOf } from './dice.ts';
import type { Work } from './drawn-catalogue.ts';
import type { Moment } from './timeline.ts';

const YEARS_VALUED = 6;
const SALE_DAYS = 60;
/** Which of the works on sale now bring the sample collector's to thirty. */
const KEPT_ON_SALE = new Set([3, 5, 10]);

export interface Stage {
  readonly tx: Transaction;
  readonly dice: Random;
  readonly collectors: readonly Member[];
  readonly sample: Member;
  /** Those who have bought so far, and so may buy on resale. */
  readonly primaryBuyers: Set<string>;
  readonly start: number;
  readonly end: number;
}

/** How a painting's primary sale goes. */
export interface Sale {
  readonly painting: PaintingRecord;
  readonly opensAt: number;
  readonly lastPurchaseAt: number;
  /** 0 if it is only announced; 100 if it has moved on to resale. */
  readonly percentSold: number;
  /** The sample collector buys twice and later trades, or buys once and keeps, or stays away. */
  readonly sample: 'trades' | 'keeps' | null;
}

/** Each artist's first two works sold out over the years. Later ones are on sale now, or only announced. */
export function planSales({ dice, start, end }: Stage, works: readonly Work[]): Sale[] {
  const soldOut = works.filter(({ rank }) => rank < 2).toSorted((a, b) => a.rank - b.rank);
  const spacing = Math.floor((end - start - 8 * SALE_DAYS * DAY_MS) / soldOut.length);
  const past = soldOut.map(({ painting }, index): Sale => {
    const opensAt = start + DAY_MS + index * spacing;
    return {
      painting,
      opensAt,
      lastPurchaseAt: opensAt + SALE_DAYS * DAY_MS,
      percentSold: 100,
      sample: index % 3 === 0 ? 'trades' : 'keeps',
    };
  });
  const present = works
    .filter(({ rank }) => rank >= 2)
    .map(({ painting }, index): Sale => ({
      painting,
      opensAt: end - between(dice, 20, 150) * DAY_MS,
      lastPurchaseAt: end - between(dice, 30, 3000) * MINUTE_MS,
      percentSold: index % 7 === 6 ? 0 : between(dice, 12, 88),
      sample: index % 7 === 1 ? 'trades' : KEPT_ON_SALE.has(index) ? 'keeps' : null,
    }));
  return [...past, ...present];
}

/** A purchase through the trading code, without the SMS code that a person would type. */
export async function buy(
  { tx, primaryBuyers }: Pick<Stage, 'tx' | 'primaryBuyers'>,
  buyer: Member,
  paintingId: string,
  parts: number,
): Promise<void> {
  const order = { painting_id: paintingId, total_part: parts, payment_method: 'smart_amount' } as const;
  const { purchase } = await reserve(tx, buyer.id, order);
  await completePurchase(tx, await lockReservation(tx, buyer.id, purchase.reference));
  primaryBuyers.add(buyer.id);
}

/** Made-up appraisals, one a year, that lead up to the issue price. */
async function addValuations({ tx, dice }: Stage, { painting, opensAt }: Sale): Promise<void> {
  let part_price = painting.issue_price;
  const valuations = Array.from({ length: YEARS_VALUED }, (_, back) => {
    part_price = drift(dice, part_price, -120, 40);
    return {
      painting_id: painting.id,
      day: `${Number(utcDay(opensAt).slice(0, 4)) - back - 1}-06-30`,
      part_price,
    };
  });
  await tx.db.insertInto('valuations').values(valuations).execute();
}

export function primarySale(stage: Stage, sale: Sale): Moment[] {
  const { tx, dice } = stage;
  const { painting, opensAt, lastPurchaseAt } = sale;
  const moments: Moment[] = [{ at: stage.start, happen: () => addValuations(stage, sale) }];
  if (sale.percentSold === 0) return moments;

  moments.push({ at: opensAt, happen: () => openSale(tx, painting.id) });
  let left = Math.floor((painting.total_parts * sale.percentSold) / 100);
  const plan = (buyer: Member, parts: number): void => {
    left -= parts;
    moments.push({
      at: between(dice, opensAt + 1, lastPurchaseAt),
      happen: () => buy(stage, buyer, painting.id, parts),
    });
  };
  const sampleParts = (): number =>
    Math.ceil(between(dice, 1200_00, 3600_00) / painting.issue_price / PARTS_PER_CM2) * PARTS_PER_CM2;
  if (sale.sample === 'keeps') {
    const cents = 450_00 + (painting.number % 7) * 150_00;
    const parts = Math.min(Math.ceil(cents / painting.issue_price), Math.floor(left / 4));
    left -= parts;
    moments.push({ at: opensAt + DAY_MS, happen: () => buy(stage, stage.sample, painting.id, parts) });
  }
  if (sale.sample === 'trades')
    for (let time = 0; time < 2; time += 1) plan(stage.sample, Math.min(sampleParts(), Math.floor(left / 4)));
  for (let buyers = between(dice, 8, 14); buyers > 0; buyers -= 1) {
    plan(oneOf(dice, stage.collectors), buyers === 1 ? left : drift(dice, left / buyers, -600, 600));
  }
  return moments;
}
