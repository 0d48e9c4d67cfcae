import { Button } from '@blueprintjs/core';
import { ChevronLeftIcon, ChevronRightIcon } from '@blueprintjs/icons';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PaintingImage } from '#renderer/components/painting-image.tsx';
import { PictureViewer, type Slide } from '#renderer/components/picture-viewer.tsx';
import { byline } from '#renderer/components/work-label.tsx';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { PaintingDetail } from '#shared/contract/catalogue.ts';

/** The cover, then the other views. The one on show opens at full size. */
export function Carousel({ painting }: { painting: PaintingDetail }): ReactNode {
  const { t } = useTranslation(['painting', 'common']);
  const title = painting.title[useLanguage()];
  const [index, setIndex] = useState(0);
  const [enlarged, setEnlarged] = useState(false);
  const slides: Slide[] = [...new Set([painting.cover_img, ...painting.images])]
    .filter((file) => file !== null)
    .map((file) => ({
      file,
      title,
      caption: byline(painting),
      fallback: file === painting.cover_img ? painting.cover_thumb : null,
    }));
  const slide = slides[index] ?? slides[0];
  if (!slide) return <PaintingImage file={null} alt={title} size="full" />;

  const step = (by: number): void => setIndex((index + by + slides.length) % slides.length);
  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'ArrowLeft' || key === 'ArrowRight') step(key === 'ArrowLeft' ? -1 : 1);
  }
  return (
    <section className="carousel" aria-label={t('views')} onKeyDown={onKeyDown}>
      <button
        type="button"
        className="picture-button"
        aria-label={t('common:viewer.open', { title })}
        onClick={() => setEnlarged(true)}
      >
        <PaintingImage file={slide.file} fallback={slide.fallback ?? null} alt={title} size="full" />
      </button>
      {slides.length > 1 && (
        <div className="carousel-strip">
          <Button
            variant="minimal"
            icon={<ChevronLeftIcon />}
            aria-label={t('common:viewer.previous')}
            onClick={() => step(-1)}
          />
          {slides.map((each, at) => (
            <button
              key={each.file}
              type="button"
              className="picture-button"
              aria-label={t('view', { index: at + 1, total: slides.length })}
              aria-current={each === slide}
              onClick={() => setIndex(at)}
            >
              <PaintingImage file={each.file} fallback={each.fallback ?? null} alt="" size="thumb" />
            </button>
          ))}
          <Button
            variant="minimal"
            icon={<ChevronRightIcon />}
            aria-label={t('common:viewer.next')}
            onClick={() => step(1)}
          />
        </div>
      )}
      {enlarged && (
        <PictureViewer slides={slides} index={index} onIndex={setIndex} onClose={() => setEnlarged(false)} />
      )}
    </section>
  );
}
