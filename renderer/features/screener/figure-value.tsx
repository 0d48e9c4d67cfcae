import type { ReactNode } from 'react';
import { Amount, Count, Percentage, Private } from '#renderer/components/figures.tsx';
import { toMoney } from '#renderer/lib/format.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { ScreenedWork } from '#shared/contract/screener.ts';
import { formatPercent } from '#shared/money/format.ts';
import type { Currency } from '#shared/money/money.ts';
import { figures, type Basis, type Figure } from '#shared/screener/figures.ts';
import type { FigureName } from '#shared/screener/screen.ts';

const dayFormats = {
  en: new Intl.NumberFormat('en', { style: 'unit', unit: 'day', unitDisplay: 'narrow' }),
  fr: new Intl.NumberFormat('fr', { style: 'unit', unit: 'day', unitDisplay: 'short' }),
};

interface ValueProps {
  readonly kind: Figure['kind'];
  readonly value: number;
  readonly currency: Currency;
}

export function Value({ kind, value, currency }: ValueProps): ReactNode {
  const language = useLanguage();
  if (kind === 'price' || kind === 'sum')
    return <Amount value={toMoney(value, currency)} whole={kind === 'sum'} />;
  if (kind === 'count') return <Count value={value} />;
  if (kind === 'gain' && value !== 0) return <Percentage value={value} />;
  if (kind === 'year') return <span className="figure">{value}</span>;
  if (kind === 'days') return <span className="figure">{dayFormats[language].format(value)}</span>;
  const signed = formatPercent(value, language);
  return <span className="figure">{kind === 'percent' ? signed.replace('+', '') : signed}</span>;
}

/** One figure of one work. A zero is dimmed, so that the others stand out. */
export function FigureOf({
  name,
  work,
  basis,
}: {
  name: FigureName;
  work: ScreenedWork;
  basis: Basis;
}): ReactNode {
  const { kind, of, own } = figures[name];
  const value = of(work, basis);
  const figure = (
    <span className={value ? undefined : 'muted'}>
      {value === null ? '—' : <Value kind={kind} value={value} currency={work.curr} />}
    </span>
  );
  return own ? <Private>{figure}</Private> : figure;
}
