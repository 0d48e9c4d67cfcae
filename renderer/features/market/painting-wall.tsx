import './painting-wall.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Availability } from '#renderer/components/availability.tsx';
import { Amount, Percentage } from '#renderer/components/figures.tsx';
import { PaintingImage } from '#renderer/components/painting-image.tsx';
import { byline } from '#renderer/components/work-label.tsx';
import { publicPaintingPath } from '#renderer/lib/paths.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import { Market } from '#shared/parts.ts';

/** Paintings hung side by side, each over its label and leading to its public page. */
export function PaintingWall({ paintings }: { paintings: readonly Painting[] }): ReactNode {
  const { t } = useTranslation(['market', 'common']);
  const language = useLanguage();
  return (
    <ul className="painting-wall plain-list">
      {paintings.map((painting) => (
        <li key={painting.id}>
          <Link to={publicPaintingPath(painting.id)}>
            <PaintingImage file={painting.cover_thumb} alt="" size="card" />
            <div className="painting-wall-label">
              <div>
                <h2 className="serif">{painting.title[language]}</h2>
                <p className="muted">{byline(painting)}</p>
              </div>
              <p className="painting-wall-price">
                <Amount value={painting.price_per_part} />
                <small className="muted">
                  <Percentage value={painting.percentage} /> {t('perPart')}
                </small>
              </p>
            </div>
            {painting.market === Market.announced ? (
              <span className="eyebrow">{t('common:markets.announced')}</span>
            ) : (
              <Availability painting={painting} />
            )}
          </Link>
        </li>
      ))}
    </ul>
  );
}
