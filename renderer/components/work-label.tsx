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

/** A painting in a member's table: its image, title, artist and year, leading to its page; in a copy, to its history. */
export function WorkLabel({ work }: { work: Work }): ReactNode {
  const language = useLanguage();
  const target = useOpenCopy()
    ? { to: `/user/history?${new URLSearchParams({ tab: 'ARTWORK', painting: work.id })}` }
    : { to: MEMBER_PAINTING_PATH, state: { paintingId: work.id } };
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
