import './artists.css';
import { useState, type ReactNode } from 'react';
import type { ArtistSummary } from '#shared/contract/catalogue.ts';
import { MEDIA_PREFIX } from '#shared/ipc/bridge.ts';

/** An artist's picture, or else their initials. */
export function Portrait({ artist: { img, name } }: { artist: ArtistSummary }): ReactNode {
  const [failed, setFailed] = useState(false);
  const initials = name.match(/(?<=^|\s)\p{L}/gu) ?? [];
  return (
    <span className="artist-portrait serif" aria-hidden>
      {img && !failed ? (
        <img src={MEDIA_PREFIX + img} alt="" draggable={false} onError={() => setFailed(true)} />
      ) : (
        [initials[0], initials.slice(1).at(-1)].join('')
      )}
    </span>
  );
}
