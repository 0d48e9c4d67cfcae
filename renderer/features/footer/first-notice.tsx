import './first-notice.css';
import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { updatePreferences } from '#renderer/lib/preferences.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';

/** It has a row of the frame to itself, so it covers nothing however long it stays. */
export function FirstNotice(): ReactNode {
  const { t } = useTranslation('footer');
  if (useTerminal((state) => state.preferences.noticeAccepted)) return null;
  return (
    <aside className="first-notice" aria-label={t('notice.title')}>
      <p>
        {t('notice.body')} <Link to="/cookies">{t('notice.more')}</Link>
      </p>
      <Button
        intent="primary"
        text={t('notice.accept')}
        onClick={() => updatePreferences({ noticeAccepted: true })}
      />
    </aside>
  );
}
