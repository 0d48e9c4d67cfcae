import { Button } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** A button that gives way to the next page of notices, which is read only then. */
export function Older({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('notices');
  const [asked, setAsked] = useState(false);
  if (asked) return children;
  return <Button className="older-notices" size="small" text={t('older')} onClick={() => setAsked(true)} />;
}
