import { Button } from '@blueprintjs/core';
import { ChevronDownIcon, ChevronRightIcon } from '@blueprintjs/icons';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ContinuousTable } from '#renderer/components/continuous-table.tsx';
import { Private } from '#renderer/components/figures.tsx';
import { PaintingImage } from '#renderer/components/painting-image.tsx';
import { BooksBoundary } from '#renderer/components/states.tsx';
import { byline } from '#renderer/components/work-label.tsx';
import { historyQuery, useAnswer } from '#renderer/lib/history-queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { useHistoryView, type HistoryView } from '#renderer/lib/use-history-view.ts';
import type { ArtworkSummary, HistoryList } from '#shared/ipc/books.ts';
import { BookPanel } from '../book-list/index.ts';
import { useColumns } from './columns.tsx';

const PER_LOAD = 4;

/** An accordion of every painting ever held. The `wanted` one comes first, open. */
export function Artworks({ wanted, empty }: { wanted: string | null; empty: ReactNode }): ReactNode {
  const { t } = useTranslation('history');
  const [shown, setShown] = useState(PER_LOAD);
  const view = useHistoryView('ARTWORK');
  const { query, shown: list } = useAnswer(view.list, historyQuery('books.artworks', view.list));
  const rank = ({ painting }: ArtworkSummary): number => (painting.id === wanted ? 0 : 1);
  return (
    <BooksBoundary query={query}>
      {(works) => (
        <BookPanel title={t('tabs.ARTWORK')} view={view} shown={list} empty={works.length === 0 && empty}>
          {works
            .toSorted((a, b) => rank(a) - rank(b))
            .slice(0, shown)
            .map((work, index) => (
              <Artwork
                key={work.painting.id}
                work={work}
                view={view}
                list={list}
                startsOpen={work.painting.id === wanted}
                takesFocus={index > 0 && index === shown - PER_LOAD}
              />
            ))}
          {shown < works.length && (
            <div className="artwork-more">
              <Button text={t('loadMore')} onClick={() => setShown(shown + PER_LOAD)} />
            </div>
          )}
        </BookPanel>
      )}
    </BooksBoundary>
  );
}

interface ArtworkProps {
  readonly work: ArtworkSummary;
  readonly view: HistoryView;
  readonly list: HistoryList;
  readonly startsOpen: boolean;
  /** It is the first that Load more brought, and that button may now be gone. */
  readonly takesFocus: boolean;
}

function Artwork({
  work: { painting, movements, quantity },
  view,
  list,
  startsOpen,
  takesFocus,
}: ArtworkProps): ReactNode {
  const { t } = useTranslation('history');
  const title = painting.title[useLanguage()];
  const columns = useColumns('ARTWORK');
  const [open, setOpen] = useState(startsOpen);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (takesFocus) button.current?.focus();
  }, [takesFocus]);
  return (
    <div className="artwork">
      <h3>
        <button ref={button} type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? <ChevronDownIcon /> : <ChevronRightIcon />}
          <PaintingImage file={painting.cover_thumb} alt="" size="thumb" />
          <span className="artwork-name">
            <span className="serif">{title}</span>
            <small>{byline(painting)}</small>
          </span>
          <span className="figure">
            <Private>{t('held', { count: quantity })}</Private>
            <small>{t('movements', { count: movements })}</small>
          </span>
        </button>
      </h3>
      {open && (
        <ContinuousTable
          label={title}
          name="history"
          list={{ ...list, painting: painting.id }}
          view={view}
          total={movements}
          columns={columns}
        />
      )}
    </div>
  );
}
