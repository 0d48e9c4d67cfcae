import './values.css';
import type { ReactNode } from 'react';
import { wireMoney } from '#shared/contract/wire.ts';
import type { MoneyStyle } from '#shared/money/format.ts';
import type { Amount as WireAmount } from '#shared/office/command.ts';
import { Amount as Figure } from '../../components/figures.tsx';
import { formatDateTime, formatDay } from '../../lib/format.ts';
import { useLanguage } from '../lib/language.ts';

export { Count } from '../../components/figures.tsx';

/** An amount of a command's result. Null shows a dash. */
export function Amount({ value, ...style }: { value: WireAmount | null } & MoneyStyle): ReactNode {
  return <Figure value={value && wireMoney.decode(value)} {...style} />;
}

/** An ISO instant, in the browser's time zone. */
export function Instant({ value }: { value: string | null }): ReactNode {
  const language = useLanguage();
  if (value === null) return <span className="muted">—</span>;
  return <span className="figure">{formatDateTime(Date.parse(value), language)}</span>;
}

/** A calendar day, `YYYY-MM-DD`. */
export function Day({ value }: { value: string | null }): ReactNode {
  const language = useLanguage();
  if (value === null) return <span className="muted">—</span>;
  return <span className="figure">{formatDay(value, language)}</span>;
}

export type Tone = 'plain' | 'good' | 'warning' | 'bad';

/** A state, in a word or two. */
export function Status({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="office-status" data-tone={tone}>
      {children}
    </span>
  );
}

/** Buttons side by side, in a page's header or a table's row. */
export function Actions({ children }: { children: ReactNode }): ReactNode {
  return <div className="office-actions">{children}</div>;
}

/** Panels side by side, as far as there is room. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className="office-columns">{children}</div>;
}
