import './portfolio.css';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/components/layout.tsx';
import { PaintingImage } from '#renderer/components/painting-image.tsx';
import { useDrawn } from '#renderer/lib/after-frame.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { Portfolio } from '#shared/ipc/books.ts';
import { ValueChart } from './value-chart.tsx';

/** Enough to fill the widest window. */
const FIRST_THUMBNAILS = 32;

/** One painting's chart at a time, chosen from a rail of them all. */
export function PaintingChart({ portfolio }: { portfolio: Portfolio }): ReactNode {
  const { holdings } = portfolio;
  const { t } = useTranslation('portfolio');
  const language = useLanguage();
  const [chosen, choose] = useState<string>();
  const shown = (holdings.find(({ painting }) => painting.id === chosen) ?? holdings[0])?.painting.id;
  // The rest of a long rail is drawn after the figures.
  const drawn = useDeferredValue(useDrawn() ? holdings.length : FIRST_THUMBNAILS);
  return (
    <Panel title={t('evolution')}>
      {holdings.length > 1 && (
        <div className="portfolio-rail" role="radiogroup" aria-label={t('choose')}>
          {holdings.slice(0, drawn).map(({ painting }) => (
            <label key={painting.id} title={painting.title[language]}>
              <input
                type="radio"
                name="painting"
                aria-label={painting.title[language]}
                checked={painting.id === shown}
                onChange={() => choose(painting.id)}
              />
              <PaintingImage file={painting.cover_thumb} alt="" size="thumb" lazy />
            </label>
          ))}
        </div>
      )}
      <ValueChart portfolio={portfolio} only={shown} />
    </Panel>
  );
}
