import './auth-layout.css';
import type { ReactNode } from 'react';
import { useApi } from '../lib/queries.ts';
import { useLanguage } from '../lib/terminal.ts';
import { PageHeader } from './layout.tsx';
import { PaintingImage } from './painting-image.tsx';
import { byline } from './work-label.tsx';

/** A form beside a painting from the catalogue. */
export function AuthLayout({
  title,
  lead,
  children,
}: {
  title: string;
  lead: string;
  children: ReactNode;
}): ReactNode {
  const language = useLanguage();
  const painting = useApi('paintings.list', { type: 'primary', limit: 1 }).data?.data.paintings[0];
  return (
    <div className="auth">
      <div className="auth-form stack">
        <PageHeader title={title} lead={lead} />
        {children}
      </div>
      <figure className="auth-picture">
        {painting && (
          <>
            <PaintingImage file={painting.cover_img} fallback={painting.cover_thumb} alt="" size="full" />
            <figcaption>
              <span className="serif">{painting.title[language]}</span>{' '}
              <span className="muted">{byline(painting)}</span>
            </figcaption>
          </>
        )}
      </figure>
    </div>
  );
}
