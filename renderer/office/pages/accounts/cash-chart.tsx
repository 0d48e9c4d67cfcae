import { useMemo, type ReactNode } from 'react';
import { isoCode, type Currency } from '#shared/money/money.ts';
import type { AccountsDay } from '#shared/office/commands/house.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { Choice, LineChart, Panel, Reading, useLanguage, useRead, useText } from '../../kit.ts';
import { texts } from './texts.ts';

/** The chart spaces its points evenly, so a day on which nothing moved repeats the one before. */
function everyDay(days: readonly AccountsDay[]): AccountsDay[] {
  return days.flatMap((day, index) => {
    const [start, next] = [Date.parse(day.date), days[index + 1]];
    const length = next ? (Date.parse(next.date) - start) / DAY_MS : 1;
    return Array.from({ length }, (_, ahead) => ({ ...day, date: utcDay(start + ahead * DAY_MS) }));
  });
}

function Lines({ days, currency }: { days: readonly AccountsDay[]; currency: Currency }): ReactNode {
  const language = useLanguage();
  const lines = useMemo(() => {
    const drawn = everyDay(days.filter(({ curr }) => curr === currency));
    return (['cash', 'owed'] as const).map((id) => ({
      id,
      label: texts[id][language],
      points: drawn.map((day) => ({ time: day.date, value: day[id] })),
    }));
  }, [days, currency, language]);
  return <LineChart lines={lines} currency={currency} fitted />;
}

interface Props {
  readonly at: string | undefined;
  readonly currency: Currency;
  readonly onCurrency: (currency: Currency) => void;
}

const options = (['EURO', 'USD'] as const).map((value) => ({ value, label: isoCode(value) }));

export function CashChart({ at, currency, onCurrency }: Props): ReactNode {
  const t = useText();
  const history = useRead('accounts history', { at }, { keepLast: true });
  return (
    <Panel
      title={t(texts.chart)}
      aside={<Choice label={t(texts.currency)} options={options} value={currency} onChange={onCurrency} />}
    >
      <Reading query={history}>{({ days }) => <Lines days={days} currency={currency} />}</Reading>
    </Panel>
  );
}
