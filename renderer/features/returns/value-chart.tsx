import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/components/layout.tsx';
import { LineChart } from '#renderer/components/line-chart.tsx';
import type { Returns } from '#shared/analytics/returns.ts';
import { Explain, Switch } from './controls.tsx';
import { curvePoints } from './curve-points.ts';

const SPANS = { quarter: 91, year: 365, threeYears: 1096, all: Number.POSITIVE_INFINITY };
const PERIODS = ['quarter', 'year', 'threeYears', 'all'] as const;

export function ValueChart({ returns: { curve, overall } }: { returns: Returns }): ReactNode {
  const { t } = useTranslation('returns');
  const [period, setPeriod] = useState<keyof typeof SPANS>('all');
  const lines = useMemo(
    () =>
      (['value', 'invested'] as const).map((id) => ({
        id,
        label: t(`figures.${id}`),
        points: curvePoints(curve.firstDay, curve[id], SPANS[period]),
      })),
    [curve, period, t],
  );
  const tools = (
    <div className="returns-tools">
      <Switch
        label={t('chart.period')}
        options={PERIODS}
        name={(each) => t(`chart.${each}`)}
        value={period}
        onChange={setPeriod}
      />
      <Explain figure={t('chart.title')}>
        <p>{t('chart.how')}</p>
      </Explain>
    </div>
  );
  return (
    <Panel title={t('chart.title')} aside={tools}>
      <LineChart own lines={lines} currency={overall.value.currency} />
    </Panel>
  );
}
