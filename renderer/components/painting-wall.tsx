import './painting-wall.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import type { Painting } from '#shared/contract/catalogue.ts';
import { hasEnded, isOnSale, Market } from '#shared/parts.ts';
import { publicPaintingPath } from '../lib/paths.ts';
import { useLanguage } from '../lib/terminal.ts';
import { Availability } from './availability.tsx';
import { Price } from './figures.tsx';
import { HaltNote } from './halt.tsx';
import { PaintingImage } from './painting-image.tsx';
import { SaleState } from './sale-state.tsx';
import { SinceIssue } from './since-issue.tsx';
import { byline } from './work-label.tsx';

/** Leads to a painting's public page, whose back link then returns here. */
export function PaintingLink({ painting, children }: { painting: Painting; children: ReactNode }): ReactNode {
  return (
    <Link to={publicPaintingPath(painting.id)} state={{ from: useLocation().pathname }}>
      {children}
    </Link>
  );
}

/** Paintings hung side by side, each over its label and leading to its public page. */
export function PaintingWall({
  paintings,
  heading: Title = 'h2',
}: {
  paintings: readonly Painting[];
  heading?: 'h2' | 'h3';
}): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  return (
    <ul className="painting-wall plain-list">
      {paintings.map((painting) => (
        <li key={painting.id}>
          <PaintingLink painting={painting}>
            <PaintingImage file={painting.cover_thumb} alt="" size="card" />
            <div className="painting-wall-label">
              <div>
                <Title className="serif">{painting.title[language]}</Title>
                <p className="muted">{byline(painting)}</p>
              </div>
              <p className="painting-wall-price">
                <Price value={painting.price_per_part} />
                <small className="muted">
                  {t(painting.market === Market.resale ? 'paintings.markPerPart' : 'paintings.perPart')}
                </small>
              </p>
            </div>
            {isOnSale(painting.market) && !hasEnded(painting) ? (
              <Availability painting={painting}>
                <SinceIssue percentage={painting.percentage} />
              </Availability>
            ) : (
              <span className="eyebrow">
                <SaleState painting={painting} />
              </span>
            )}
            <HaltNote halt={painting.halt} />
          </PaintingLink>
        </li>
      ))}
    </ul>
  );
}
