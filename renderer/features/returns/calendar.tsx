import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable, type Column } from '#renderer/components/data-table.tsx';
import { Amount, Private } from '#renderer/components/figures.tsx';
import { Panel } from '#renderer/components/layout.tsx';
import { useLanguage } from '#renderer/lib/terminal.ts';
import {
  calendarYears,
  returnOf,
  seriesLevels,
  sharedSpan,
  type CalendarYear,
  type Span,
} from '#shared/analytics/growth.ts';
import type { Returns } from '#shared/analytics/returns.ts';
import { money } from '#shared/money/money.ts';
import { Explain } from './controls.tsx';
import { coveredText } from './days.ts';
import { Return } from './ratios.tsx';
import type { Compared } from './use-benchmarks.ts';

const NONE = <span className="muted">—</span>;
const DAYS_OF_A_WHOLE_YEAR = 365;

/** In percent, without the sign for it, so that twelve fit across a narrow window. */
function Month({ value }: { value: number }): ReactNode {
  const percent = Math.round(value * 1000) / 10;
  const text = percent.toLocaleString(useLanguage(), { minimumFractionDigits: 1, signDisplay: 'exceptZero' });
  const colour = percent > 0 ? 'gain' : 'loss';
  return (
    <Private>
      <span className={`figure ${percent === 0 ? 'muted' : colour}`}>{text}</span>
    </Private>
  );
}

export function Calendar({
  returns: { curve, overall },
  benchmarks,
}: {
  returns: Returns;
  benchmarks: readonly Compared[];
}): ReactNode {
  const { t } = useTranslation('returns');
  const language = useLanguage();
  const years = useMemo(() => calendarYears(curve), [curve]);
  const yearColumn: Column<CalendarYear> = { header: t('calendar.year'), cell: ({ year }) => year };
  const ifShorter = (span: Span | null, days: number): ReactNode =>
    span && span.to - span.from < days && coveredText(span, language);
  const byYear: Column<CalendarYear>[] = [
    { ...yearColumn, note: ({ span }) => ifShorter(span, DAYS_OF_A_WHOLE_YEAR) },
    {
      header: t('figures.gain'),
      kind: 'figure',
      cell: ({ gain }) => <Amount own signed value={money(gain, overall.value.currency)} />,
    },
    {
      header: t('compare.own'),
      kind: 'figure',
      cell: ({ whole }) => (whole === null ? NONE : <Return value={whole} />),
    },
    ...benchmarks.map((series): Column<CalendarYear> => ({
      header: series.name,
      kind: 'figure',
      cell(year) {
        const span = sharedSpan(series, year.span);
        return span ? <Return value={returnOf(seriesLevels(series, span))} /> : NONE;
      },
      note: ({ span }) => ifShorter(sharedSpan(series, span), span.to - span.from),
    })),
  ];
  const monthNames = new Intl.DateTimeFormat(language, { month: 'short', timeZone: 'UTC' });
  const byMonth = Array.from({ length: 12 }, (_, month): Column<CalendarYear> => ({
    header: monthNames.format(Date.UTC(2001, month)),
    kind: 'figure',
    cell: ({ months: { [month]: value } }) => (typeof value === 'number' ? <Month value={value} /> : NONE),
  }));
  const panel = (name: 'years' | 'months', columns: Column<CalendarYear>[]): ReactNode => {
    const title = t(`calendar.${name}`);
    const explanation = (
      <Explain figure={title}>
        <p>{t('calendar.how')}</p>
      </Explain>
    );
    return (
      <div className={`returns-${name}`}>
        <Panel title={title} aside={explanation} flush>
          <DataTable label={title} columns={columns} rows={years} rowKey={({ year }) => year} />
        </Panel>
      </div>
    );
  };
  return (
    <>
      {panel('years', byYear)}
      {panel('months', [yearColumn, ...byMonth])}
    </>
  );
}
