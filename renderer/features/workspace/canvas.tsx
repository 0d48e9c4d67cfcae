import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { PaintingImage } from '#renderer/components/painting-image.tsx';
import { MEMBER_PAINTING_PATH } from '#renderer/lib/paths.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { usePainting } from '#renderer/lib/use-painting.ts';
import { PaneWait } from './pane.tsx';

/** The painting on its wall, with a gallery's label. */
export function Canvas({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('painting');
  const language = useLanguage();
  const { pathname } = useLocation();
  const { painting, error } = usePainting(id);
  if (!painting) return <PaneWait error={error} />;
  const label = [painting[`painting_type_${language}`], t('size', painting.dimension)];
  return (
    <Link className="canvas" to={MEMBER_PAINTING_PATH} state={{ paintingId: id, from: pathname }}>
      <PaintingImage
        file={painting.cover_img}
        fallback={painting.cover_thumb}
        alt={painting.title[language]}
        size="fill"
      />
      <span className="muted">{label.filter(Boolean).join(' · ')}</span>
    </Link>
  );
}
