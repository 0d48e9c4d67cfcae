import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/components/layout.tsx';
import { LineChart } from '#renderer/components/line-chart.tsx';
import type { Returns } from '#shared/analytics/returns.ts';
import { Explain } from './controls.tsx';
import { curvePoints } from './curve-points.ts';

export function ValueChart({ returns: { curve, overall, span } }: { returns: Returns }): ReactNode {
  const { t } = useTranslation('returns');
  const lines = useMemo(
    () =>
      (['value', 'invested'] as const).map((id) => ({
        id,
        label: t(id === 'value' ? 'figures.value' : 'chart.invested'),
        points: curvePoints(curve.firstDay, curve[id], span.to - span.from),
      })),
    [curve, span, t],
  );
  const tools = (
    <div className="returns-tools">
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
