import './workspace.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { useLiveFresh } from '#renderer/lib/live.ts';
import { PriceChart } from '../chart/index.ts';
import { Quote } from './strip.tsx';

/** One painting's quote and chart, for a window of their own. */
export function ChartPage(): ReactNode {
  const { t } = useTranslation('windows');
  const { id = '' } = useParams();
  return (
    <div className="workspace" data-fresh={useLiveFresh()}>
      <header className="strip">
        <h1 className="visually-hidden">{t('chartTitle')}</h1>
        <Quote key={id} id={id} />
      </header>
      <PriceChart paintingId={id} />
    </div>
  );
}
