import './work-label.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { PaintingLabel } from '#shared/ipc/books.ts';
import { useOpenCopy } from '../lib/copy.ts';
import { MEMBER_PAINTING_PATH } from '../lib/paths.ts';
import { useLanguage } from '../lib/terminal.ts';
import { PaintingImage } from './painting-image.tsx';

type Work = Pick<PaintingLabel, 'id' | 'title' | 'year' | 'artist' | 'cover_thumb'>;

export function byline({ artist, year }: Work): string {
  return year === null ? artist.name : `${artist.name}, ${year}`;
}

/** Where a member's link to a painting leads: to its page; in a copy, to its history. */
export function useWorkTarget(paintingId: string): { to: string; state?: object } {
  return useOpenCopy()
    ? { to: `/user/history?${new URLSearchParams({ tab: 'ARTWORK', painting: paintingId })}` }
    : { to: MEMBER_PAINTING_PATH, state: { paintingId } };
}

/** A painting in a member's table: its image, title, artist and year. */
export function WorkLabel({ work }: { work: Work }): ReactNode {
  const language = useLanguage();
  const target = useWorkTarget(work.id);
  return (
    <Link className="work-label" {...target}>
      <PaintingImage file={work.cover_thumb} alt="" size="thumb" />
      <span>
        <span className="serif">{work.title[language]}</span>
        <small>{byline(work)}</small>
      </span>
    </Link>
  );
}
