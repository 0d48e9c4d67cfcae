import './gallery-page.css';
import { MediaIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PageHeader } from '#renderer/components/layout.tsx';
import { CardPage, NoMatch } from '#renderer/components/list-controls.tsx';
import { PaintingControls, usePaintingList } from '#renderer/components/painting-controls.tsx';
import { PaintingImage } from '#renderer/components/painting-image.tsx';
import { PaintingLink } from '#renderer/components/painting-wall.tsx';
import { PictureViewer } from '#renderer/components/picture-viewer.tsx';
import { QueryBoundary, StateMessage } from '#renderer/components/states.tsx';
import { byline } from '#renderer/components/work-label.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { Painting } from '#shared/contract/catalogue.ts';

export function GalleryPage(): ReactNode {
  const { t } = useTranslation('gallery');
  const list = usePaintingList('gallery', 48);
  const query = useApi(
    'catalogue.gallery',
    { ...list.choices, ...list.paging.range },
    { keepPrevious: true },
  );
  const nothing = list.clear ? (
    <NoMatch onClear={list.clear} />
  ) : (
    <StateMessage icon={<MediaIcon />} title={t('empty.title')}>
      {t('empty.body')}
    </StateMessage>
  );
  return (
    <>
      <PageHeader title={t('title')} lead={t('lead')} />
      <PaintingControls list={list} />
      <QueryBoundary query={query} empty={({ data }) => data.total === 0 && nothing}>
        {({ data }) => (
          <CardPage total={data.total} paging={list.paging}>
            <Hanging paintings={data.galleries} />
          </CardPage>
        )}
      </QueryBoundary>
    </>
  );
}

function Hanging({ paintings }: { paintings: readonly Painting[] }): ReactNode {
  const { t } = useTranslation('gallery');
  const language = useLanguage();
  const [open, setOpen] = useState<number | null>(null);
  const slides = paintings.map((painting) => ({
    file: painting.cover_img,
    fallback: painting.cover_thumb,
    title: painting.title[language],
    caption: (
      <>
        {byline(painting)} · <PaintingLink painting={painting}>{t('details')}</PaintingLink>
      </>
    ),
  }));
  return (
    <>
      <ul className="gallery plain-list">
        {paintings.map((painting, index) => (
          <li key={painting.id}>
            <button
              type="button"
              className="picture-button"
              aria-haspopup="dialog"
              onClick={() => setOpen(index)}
            >
              <PaintingImage file={painting.cover_thumb} alt="" size="card" />
              <span className="serif">{painting.title[language]}</span>
              <span className="muted">{byline(painting)}</span>
            </button>
          </li>
        ))}
      </ul>
      {open !== null && (
        <PictureViewer slides={slides} index={open} onIndex={setOpen} onClose={() => setOpen(null)} />
      )}
    </>
  );
}
