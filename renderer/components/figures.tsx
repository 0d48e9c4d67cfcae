import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  formatCount,
  formatMoney,
  formatPercent,
  formatShare,
  type MoneyStyle,
} from '#shared/money/format.ts';
import type { Money } from '#shared/money/money.ts';
import { toSurface } from '#shared/parts.ts';
import { MASK, usePrivacy } from '../lib/privacy.ts';
import { useLanguage } from '../lib/terminal.ts';

function signClass(value: number): string {
  if (value === 0) return 'figure';
  return value > 0 ? 'figure gain' : 'figure loss';
}

// These two are apart, since `useTranslation` costs more than all the rest of a figure, and tables have hundreds.
function Mask(): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="figure muted" role="img" aria-label={t('masked')}>
      {MASK}
    </span>
  );
}

function Unknown(): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="muted" title={t('unknown')}>
      —
    </span>
  );
}

/** Something of the member's own, which the privacy switch masks. */
export function Private({ children }: { children: ReactNode }): ReactNode {
  return usePrivacy() ? <Mask /> : children;
}

interface Ownership {
  /** The figure is the member's own, not the market's. Leave it off what they are about to confirm. */
  readonly own?: boolean;
}

/** Every amount on screen. `signed` marks a gain or a loss with its sign and colour; null shows a dash. */
export function Amount({
  value,
  own,
  ...style
}: { value: Money | null } & MoneyStyle & Ownership): ReactNode {
  const language = useLanguage();
  if (!value) return <Unknown />;
  const figure = (
    <span className={signClass(style.signed ? value.cents : 0)}>{formatMoney(value, language, style)}</span>
  );
  return own ? <Private>{figure}</Private> : figure;
}

/** A painting's price or value. That of an announced painting is zero until the marketplace sets it. */
export function Price({ value, ...style }: { value: Money } & MoneyStyle): ReactNode {
  return <Amount value={value.cents === 0 ? null : value} {...style} />;
}

/** A change in percent. No change shows nothing. */
export function Percentage({ value }: { value: number }): ReactNode {
  const language = useLanguage();
  return value !== 0 && <span className={signClass(value)}>{formatPercent(value, language)}</span>;
}

/** A part of a whole, in percent. */
export function Share({ value, own }: { value: number } & Ownership): ReactNode {
  const figure = <span className="figure">{formatShare(value, useLanguage())}</span>;
  return own ? <Private>{figure}</Private> : figure;
}

export function Count({ value, own }: { value: number } & Ownership): ReactNode {
  const figure = <span className="figure">{formatCount(value, useLanguage())}</span>;
  return own ? <Private>{figure}</Private> : figure;
}

/** A number of parts as an area: 21 is `2 cm² + 3 parts`. */
export function Surface({ parts: total }: { parts: number }): ReactNode {
  const language = useLanguage();
  const { t } = useTranslation();
  const { cm2, parts } = toSurface(total);
  const terms = [
    cm2 > 0 && `${formatCount(cm2, language)} cm²`,
    (parts > 0 || cm2 === 0) && t('parts', { count: parts }),
  ];
  return <span className="figure">{terms.filter(Boolean).join(' + ')}</span>;
}
