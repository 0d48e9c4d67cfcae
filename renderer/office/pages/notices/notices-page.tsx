import type { ReactNode } from 'react';
import { PageHeader, useText } from '../../kit.ts';
import { NoticesPanel } from './notices-panel.tsx';
import { texts } from './texts.ts';

export function NoticesPage(): ReactNode {
  const t = useText();
  return (
    <>
      <PageHeader title={t(texts.title)} lead={t(texts.lead)} />
      <NoticesPanel />
    </>
  );
}
