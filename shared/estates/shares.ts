import { BadField } from '../office/fields.ts';

const MAX_HEIRS = 30;
const MAX_DENOMINATOR = 10n ** 12n;

/** An heir takes `weight` out of the sum of all the weights. */
export interface Weighted {
  readonly weight: number;
}

export interface TypedHeir extends Weighted {
  readonly email: string;
}

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));

/** In lowest terms: `1/3`. */
export function fractionText(numerator: number | bigint, denominator: number | bigint): string {
  const common = gcd(BigInt(numerator), BigInt(denominator));
  return `${BigInt(numerator) / common}/${BigInt(denominator) / common}`;
}

function fractionOf(typed: string): { top: bigint; bottom: bigint } {
  const [, top, bottom] = /^(\d{1,6})\s*\/\s*(\d{1,6})$/.exec(typed) ?? [];
  const [, whole, decimals = ''] = /^(\d{1,3})(?:[.,](\d{1,4}))?\s*%?$/.exec(typed) ?? [];
  const fraction = whole
    ? { top: BigInt(whole + decimals), bottom: 100n * 10n ** BigInt(decimals.length) }
    : { top: BigInt(top ?? 0), bottom: BigInt(bottom ?? 0) };
  if (fraction.top > 0n && fraction.bottom > 0n) return fraction;
  throw new BadField(
    {
      en: 'has “{typed}” for a share. Write a fraction such as 1/3, or a percentage such as 12.5%.',
      fr: 'indique «\u00a0{typed}\u00a0» pour quote-part. Écrivez une fraction comme 1/3, ou un pourcentage comme 12,5\u00a0%.',
    },
    { typed },
  );
}

/** Each line is an address, then a fraction or a percentage. If no line has a share, the shares are equal. */
export function readHeirs(lines: readonly string[]): TypedHeir[] {
  if (lines.length === 0 || lines.length > MAX_HEIRS) {
    throw new BadField(
      { en: 'must name from 1 to {max} heirs.', fr: 'doit nommer de 1 à {max} héritiers.' },
      { max: MAX_HEIRS },
    );
  }
  const typed = lines.map((line) => {
    const [, email = '', share = ''] = /^([^\s:;=,]*)[\s:;=,]*(.*)$/s.exec(line.trim()) ?? [];
    return { email: email.toLowerCase(), share };
  });
  const twice = typed.find(({ email }, at) => typed.findIndex((other) => other.email === email) < at);
  if (twice)
    throw new BadField(
      { en: 'names {email} twice.', fr: 'nomme {email} deux fois.' },
      { email: twice.email },
    );
  if (typed.every(({ share }) => share === '')) return typed.map(({ email }) => ({ email, weight: 1 }));

  const heirs = typed.map(({ email, share }) => ({ email, ...fractionOf(share) }));
  const common = heirs.reduce((multiple, { bottom }) => (multiple * bottom) / gcd(multiple, bottom), 1n);
  if (common > MAX_DENOMINATOR)
    throw new BadField({ en: 'has fractions that are too fine.', fr: 'comporte des fractions trop fines.' });
  const total = heirs.reduce((sum, { top, bottom }) => sum + (top * common) / bottom, 0n);
  if (total !== common) {
    throw new BadField(
      {
        en: 'has shares that add up to {total}, not to the whole. For thirds, write 1/3.',
        fr: 'comporte des quotes-parts dont la somme fait {total}, et non le tout. Pour un tiers, écrivez 1/3.',
      },
      { total: fractionText(total, common) },
    );
  }
  return heirs.map(({ email, top, bottom }) => ({ email, weight: Number((top * common) / bottom) }));
}

interface Holding {
  readonly parts: number;
  /** Of one part, in cents of one currency for all the holdings. */
  readonly price: number;
}

/**
 * Shares each holding by largest remainder, the dearest part first. The value that an heir lost or won by rounding is
 * carried to the next holding, or the same heir would take every odd part. Each gets their exact share, rounded up or down.
 */
export function shareParts<Held extends Holding, Heir extends Weighted>(
  holdings: readonly Held[],
  heirs: readonly Heir[],
): { holding: Held; heir: Heir; parts: number }[] {
  const total = BigInt(heirs.reduce((sum, { weight }) => sum + weight, 0));
  const claims = heirs.map((heir) => ({ heir, behind: 0n }));
  return holdings
    .toSorted((a, b) => b.price - a.price)
    .flatMap((holding) => {
      const price = BigInt(Math.max(1, holding.price));
      const shares = claims.map((claim) => {
        const exact = BigInt(holding.parts) * BigInt(claim.heir.weight);
        claim.behind += (exact % total) * price;
        return { claim, parts: Number(exact / total), isWhole: exact % total === 0n };
      });
      const left = shares.reduce((parts, share) => parts - share.parts, holding.parts);
      const inLine = shares
        .filter(({ isWhole }) => !isWhole)
        .sort((a, b) => Number(b.claim.behind - a.claim.behind));
      for (const share of inLine.slice(0, left)) {
        share.parts += 1;
        share.claim.behind -= total * price;
      }
      return shares.map(({ claim, parts }) => ({ holding, heir: claim.heir, parts }));
    })
    .filter(({ parts }) => parts > 0);
}
