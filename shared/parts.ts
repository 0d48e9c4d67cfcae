export const PARTS_PER_CM2 = 9;

/** Most parts in one painting, and so in one order. */
export const MAX_PARTS = 1_000_000_000;

/** 1: announced, not for sale. 2: primary sale at a fixed price. 3: resale between members. */
export const Market = { announced: 1, primary: 2, resale: 3 } as const;
export type Market = (typeof Market)[keyof typeof Market];

/** Beside `market`. Once it is not `active`, a painting's parts are retired and it never trades again. */
export const lives = ['active', 'sold', 'lost', 'refunded'] as const;
export type Life = (typeof lives)[number];
export type EndOfLife = Exclude<Life, 'active'>;

/** A 0.1.0 marketplace gives no state of life, and one that this version does not know counts as an end. */
export function hasEnded({ life }: { readonly life?: string | undefined }): boolean {
  return life !== undefined && life !== 'active';
}

/** False too for a sale state that this version does not know. */
export function isOnSale(market: number): boolean {
  return market === Market.primary || market === Market.resale;
}

export interface Surface {
  readonly cm2: number;
  readonly parts: number;
}

export function toSurface(parts: number): Surface {
  return { cm2: Math.floor(parts / PARTS_PER_CM2), parts: parts % PARTS_PER_CM2 };
}

export function toParts({ cm2, parts }: Surface): number {
  return cm2 * PARTS_PER_CM2 + parts;
}

/** Sides are whole micrometres, which hold centimetres, millimetres and inches without rounding. */
export function partsOfPainting(widthUm: number, heightUm: number): number {
  return Number((BigInt(widthUm) * BigInt(heightUm) * BigInt(PARTS_PER_CM2)) / 100_000_000n);
}

export function percentSold(sold: number, total: number): number {
  return Math.round((sold * 100) / total);
}

/** A painting's stable ASCII symbol, from its catalogue number. */
export function symbolOf(catalogueNumber: number): string {
  return `P${String(catalogueNumber).padStart(4, '0')}`;
}
