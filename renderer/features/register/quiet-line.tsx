import { lazy, Suspense, type ReactNode } from 'react';
import { useDrawn } from '#renderer/lib/after-frame.ts';

const RegisterLine = lazy(async () => ({ default: (await import('./register-line.tsx')).RegisterLine }));

/** Keeps room for the register's line, which loads once its page is drawn. */
export function QuietRegisterLine(): ReactNode {
  const drawn = useDrawn();
  return (
    <div style={{ minHeight: '1lh' }}>
      <Suspense>{drawn && <RegisterLine />}</Suspense>
    </div>
  );
}
