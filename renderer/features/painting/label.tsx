import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { LifeYears } from '#renderer/components/life-years.tsx';
import { artistPath } from '#renderer/lib/paths.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { PaintingDetail } from '#shared/contract/catalogue.ts';

/** What a museum writes on the wall beside a painting. */
export function Label({ painting }: { painting: PaintingDetail }): ReactNode {
  const { t } = useTranslation('painting');
  const language = useLanguage();
  const medium = painting[`painting_type_${language}`];
  return (
    <header className="painting-label">
      <h1 className="serif">
        {painting.title[language]}
        {painting.year !== null && <span className="muted">, {painting.year}</span>}
      </h1>
      <p className="painting-artist">
        <Link to={artistPath(painting.artist.id)}>{painting.artist.name}</Link>
        <LifeYears artist={painting.artist} />
      </p>
      <ul className="painting-particulars plain-list muted">
        {medium && <li>{medium}</li>}
        <li>{t('size', painting.dimension)}</li>
        <li>{t('id', { symbol: painting.symbol })}</li>
      </ul>
    </header>
  );
}

export function Story({ painting }: { painting: PaintingDetail }): ReactNode {
  const story = painting.description[useLanguage()];
  return story && <p className="painting-story serif">{story}</p>;
}
