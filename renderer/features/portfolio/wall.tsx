import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Amount, Private, Share, Surface } from '#renderer/components/figures.tsx';
import { PaintingImage } from '#renderer/components/painting-image.tsx';
import { byline, useWorkTarget } from '#renderer/components/work-label.tsx';
import { usePrivacy } from '#renderer/lib/privacy.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { Holding } from '#shared/ipc/books.ts';
import { formatCount } from '#shared/money/format.ts';
import { hang, type Hung } from './hanging.ts';

function Work({ holding, width, height, patch }: Hung): ReactNode {
  const { t } = useTranslation('portfolio');
  const language = useLanguage();
  const privacy = usePrivacy();
  const { painting, quantity, value } = holding;
  const { dimension } = painting;
  return (
    <li>
      <Link {...useWorkTarget(painting.id)}>
        <div className="own-wall-canvas" style={{ width, height }}>
          <PaintingImage file={painting.cover_thumb} alt="" size="fill" />
          {!privacy && <span className="own-wall-patch" style={patch} />}
        </div>
        <div className="own-wall-label">
          <h2 className="serif">{painting.title[language]}</h2>
          <p className="muted">{byline(painting)}</p>
          {dimension && (
            <p className="muted">
              {formatCount(dimension.width, language)} × {formatCount(dimension.height, language)} cm
            </p>
          )}
          <p>
            <Share own value={(100 * quantity) / painting.total_part} /> {t('wall.yours')}
          </p>
          <p className="muted">
            <Private>
              <Surface parts={quantity} /> · <Amount value={value} />
            </Private>
          </p>
        </div>
      </Link>
    </li>
  );
}

/** The member's paintings at one scale, each with the area that they own marked on it. */
export function Wall({ holdings }: { holdings: readonly Holding[] }): ReactNode {
  const { t } = useTranslation('portfolio');
  const { works, ruler } = hang(holdings);
  return (
    <section className="own-wall" aria-label={t('views.wall')}>
      <p className="own-wall-key muted">
        <span className="own-wall-ruler" style={{ width: ruler.width }} />
        <span className="figure">{formatCount(ruler.cm, useLanguage())} cm</span>
        <span>{t('wall.key')}</span>
      </p>
      <ul className="plain-list">
        {works.map((work) => (
          <Work key={work.holding.painting.id} {...work} />
        ))}
      </ul>
    </section>
  );
}
