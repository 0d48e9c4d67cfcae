import './auth-layout.css';
import type { ReactNode } from 'react';
import { PageHeader } from '#renderer/components/layout.tsx';
import { PaintingImage } from '#renderer/components/painting-image.tsx';
import { byline } from '#renderer/components/work-label.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';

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
