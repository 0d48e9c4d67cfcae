import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Private } from '#renderer/components/figures.tsx';
import { Panel } from '#renderer/components/layout.tsx';
import { usePrivacy } from '#renderer/lib/privacy.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { Allocation } from '#shared/analytics/allocation.ts';
import type { Returns } from '#shared/analytics/returns.ts';
import type { Money } from '#shared/money/money.ts';
import { Explain, Switch } from './controls.tsx';
import { Share } from './ratios.tsx';

interface Bar {
  readonly id: string | number;
  readonly name: string;
  readonly value: Money;
  readonly basisPoints?: number;
}

/** Bars are left empty under the privacy switch, since their lengths are figures too. */
function Bars({ label, bars, empty }: { label: string; bars: readonly Bar[]; empty: string }): ReactNode {
  const masked = usePrivacy();
  if (bars.length === 0) return <p className="state muted">{empty}</p>;
  const longest = Math.max(1, ...bars.map(({ value }) => value.cents));
  return (
    <div className="returns-bars" role="group" aria-label={label} tabIndex={0}>
      <ul className="plain-list">
        {bars.map(({ id, name, value, basisPoints }) => (
          <li key={id}>
            <span className="returns-bar-name">{name}</span>
            <Amount own value={value} />
            {basisPoints !== undefined && (
              <span className="returns-bar-share muted">
                <Private>
                  <Share value={basisPoints / 10_000} />
                </Private>
              </span>
            )}
            <i style={{ backgroundSize: `${masked ? 0 : (value.cents / longest) * 100}% 100%` }} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function AllocationPanel({ allocation }: { allocation: Allocation }): ReactNode {
  const { t } = useTranslation('returns');
  const language = useLanguage();
  const [by, setBy] = useState<keyof Allocation>('artist');
  const title = t('allocation.title');
  const tools = (
    <div className="returns-tools">
      <Switch
        label={t('allocation.by')}
        options={['artist', 'painting']}
        name={(each) => t(`allocation.${each}`)}
        value={by}
        onChange={setBy}
      />
      <Explain figure={title}>
        <p>{t('allocation.how')}</p>
      </Explain>
    </div>
  );
  const bars = allocation[by].map((slice) => ({ ...slice, name: slice.name[language] }));
  return (
    <Panel title={title} aside={tools} flush>
      <Bars label={title} bars={bars} empty={t('obstacles.nothing_held')} />
    </Panel>
  );
}

export function DividendsPanel({ years }: { years: Returns['dividendsByYear'] }): ReactNode {
  const { t } = useTranslation('returns');
  const title = t('income.title');
  const explanation = (
    <Explain figure={title}>
      <p>{t('income.how')}</p>
    </Explain>
  );
  const bars = years
    .toReversed()
    .map(({ year, amount }) => ({ id: year, name: String(year), value: amount }));
  return (
    <Panel title={title} aside={explanation} flush>
      <Bars label={title} bars={bars} empty={t('income.none')} />
    </Panel>
  );
}
