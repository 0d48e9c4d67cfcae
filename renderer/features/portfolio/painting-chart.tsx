import { useDeferredValue, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch } from 'react-router';
import { Panel } from '#renderer/components/layout.tsx';
import { PaintingImage } from '#renderer/components/painting-image.tsx';
import { useDrawn } from '#renderer/lib/after-frame.ts';
import { PARTS_PATH } from '#renderer/lib/paths.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { Portfolio } from '#shared/ipc/books.ts';
import { ValueChart } from './value-chart.tsx';

/** Enough to fill the widest window. */
const FIRST_THUMBNAILS = 32;

/** The chart of one painting, chosen from a rail, or of them all. */
export function PaintingChart({ portfolio }: { portfolio: Portfolio }): ReactNode {
  const { holdings } = portfolio;
  const { t } = useTranslation('portfolio');
  const language = useLanguage();
  const [all, setAll] = useState(useMatch(PARTS_PATH) !== null);
  const [chosen, choose] = useState<string>();
  const shown = all
    ? undefined
    : (holdings.find(({ painting }) => painting.id === chosen) ?? holdings[0])?.painting.id;
  // The rest of a long rail is drawn after the figures.
  const drawn = useDeferredValue(useDrawn() ? holdings.length : FIRST_THUMBNAILS);
  return (
    <Panel title={t('evolution')}>
      {holdings.length > 1 && (
        <div className="portfolio-rail" role="radiogroup" aria-label={t('choose')}>
          <label className="portfolio-rail-all">
            <input type="radio" name="painting" checked={all} onChange={() => setAll(true)} />
            {t('allWorks')}
          </label>
          {holdings.slice(0, drawn).map(({ painting }) => (
            <label key={painting.id} title={painting.title[language]}>
              <input
                type="radio"
                name="painting"
                aria-label={painting.title[language]}
                checked={painting.id === shown}
                onChange={() => {
                  setAll(false);
                  choose(painting.id);
                }}
              />
              <PaintingImage file={painting.cover_thumb} alt="" size="thumb" />
            </label>
          ))}
        </div>
      )}
      <ValueChart portfolio={portfolio} only={shown} />
    </Panel>
  );
}
