import { Button } from '@blueprintjs/core';
import { CrossIcon } from '@blueprintjs/icons';
import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable, type Column } from '#renderer/components/data-table.tsx';
import { Panel } from '#renderer/components/layout.tsx';
import { LineChart } from '#renderer/components/line-chart.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { useOpenCopy } from '#renderer/lib/copy.ts';
import { queryClient } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import {
  largestDrawdown,
  levelsOf,
  returnOf,
  seriesLevels,
  sharedSpan,
  type Drawdown,
  type Span,
} from '#shared/analytics/growth.ts';
import type { Returns } from '#shared/analytics/returns.ts';
import { Explain } from './controls.tsx';
import { curvePoints } from './curve-points.ts';
import { coveredText, dayText, spanText } from './days.ts';
import { ImportSeries } from './import-series.tsx';
import { Return } from './ratios.tsx';
import { IMPORTED_KEY, type Compared } from './use-benchmarks.ts';

interface Row extends Pick<Compared, 'id' | 'name' | 'imported'> {
  /** Null if the series does not cover the period, for the reason in `lacks`. */
  readonly span: Span | null;
  readonly lacks?: 'unread' | 'outside';
  readonly levels: readonly number[];
  readonly drawdown: Drawdown | null;
  /** The member's return over the same span. */
  readonly own?: number;
}

function rowsOf({ curve, span: period }: Returns, name: string, benchmarks: readonly Compared[]): Row[] {
  const measured = (span: Span, levels: number[]): Pick<Row, 'span' | 'levels' | 'drawdown'> => ({
    span,
    levels,
    drawdown: largestDrawdown(levels, span.from),
  });
  return [
    { id: 'own', name, imported: false, ...measured(period, levelsOf(curve, period)) },
    ...benchmarks.map((series): Row => {
      const span = sharedSpan(series, period);
      const lacks = series.days.length === 0 ? 'unread' : 'outside';
      if (!span) return { ...series, span, lacks, levels: [], drawdown: null };
      return {
        ...series,
        ...measured(span, seriesLevels(series, span)),
        own: returnOf(levelsOf(curve, span)),
      };
    }),
  ];
}

async function remove(name: string): Promise<void> {
  await run('benchmarks.remove', { name });
  await queryClient.invalidateQueries({ queryKey: IMPORTED_KEY });
}

export function Comparison({
  returns,
  benchmarks,
}: {
  returns: Returns;
  benchmarks: readonly Compared[];
}): ReactNode {
  const { t } = useTranslation('returns');
  const language = useLanguage();
  const readOnly = useOpenCopy() !== null;
  const rows = useMemo(() => rowsOf(returns, t('compare.own'), benchmarks), [returns, benchmarks, t]);
  const lines = useMemo(() => {
    const own = rows[0]?.levels ?? [];
    const { from } = returns.span;
    return rows.flatMap(({ id, name, span, levels }) => {
      if (!span) return [];
      // A series that starts late sets out from the member's own line.
      const late = span.from - from;
      const hundredths = own.map(
        (_, at) => Math.round((levels[at - late] ?? NaN) * (own[late] ?? 1) * 1000) * 10,
      );
      const points = curvePoints(from, hundredths, own.length).filter(({ value }) => !Number.isNaN(value));
      return { id, label: name, points };
    });
  }, [rows, returns]);

  const columns: Column<Row>[] = [
    {
      header: t('compare.series'),
      cell: ({ name }) => name,
      note: ({ span, lacks }) => (span ? coveredText(span, language) : lacks && t(`compare.${lacks}`)),
    },
    {
      header: t('compare.return'),
      kind: 'figure',
      cell: ({ span, levels }) => span && <Return value={returnOf(levels)} />,
    },
    {
      header: t('compare.sameDays'),
      kind: 'figure',
      cell: ({ own }) => own !== undefined && <Return value={own} />,
    },
    {
      header: t('compare.drawdown'),
      kind: 'figure',
      cell: ({ span, drawdown }) => span && <Return value={drawdown?.depth ?? 0} />,
      note: ({ drawdown }) =>
        drawdown && (
          <>
            {spanText({ from: drawdown.peak, to: drawdown.trough }, language)}
            <br />
            {drawdown.recovered === null
              ? t('compare.notRecovered')
              : t('compare.recovered', { date: dayText(drawdown.recovered, language) })}
          </>
        ),
    },
    {
      header: t('compare.actions'),
      kind: 'action',
      cell: ({ name, imported }) =>
        imported &&
        !readOnly && (
          <Button
            variant="minimal"
            size="small"
            icon={<CrossIcon />}
            aria-label={t('compare.remove', { name })}
            onClick={() => void remove(name).catch(toastFailure)}
          />
        ),
    },
  ];
  const explanation = (
    <Explain figure={t('compare.title')}>
      <p>{t('compare.how')}</p>
      <p>{t('compare.howMarket')}</p>
      <p>{t('compare.howDrawdown')}</p>
    </Explain>
  );
  return (
    <Panel title={t('compare.title')} aside={explanation} flush>
      <div className="returns-inset">
        <LineChart own toggles fitted lines={lines} currency={null} />
      </div>
      <DataTable label={t('compare.title')} columns={columns} rows={rows} rowKey={({ id }) => id} />
      {!readOnly && <ImportSeries />}
    </Panel>
  );
}
