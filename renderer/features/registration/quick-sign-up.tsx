import { Button } from '@blueprintjs/core';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMember } from '#renderer/lib/terminal.ts';

// Loaded on demand, to keep the form libraries out of the window's start.
const QuickDialog = lazy(async () => ({ default: (await import('./quick-dialog.tsx')).QuickDialog }));

/** Lets a visitor open an account without leaving the page. Members see nothing. */
export function QuickSignUp(): ReactNode {
  return useMember() ? null : <Offer />;
}

function Offer(): ReactNode {
  const { t } = useTranslation('registration');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="large" text={t('quick')} onClick={() => setOpen(true)} />
      <Suspense>{open && <QuickDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
