import './lock.css';
import { Button, HTMLSelect } from '@blueprintjs/core';
import { LockIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/components/layout.tsx';
import { updatePreferences } from '#renderer/lib/preferences.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { isPractice } from '#shared/ipc/is-practice.ts';
import { FIRST_IDLE_TIME, idleTimes } from '#shared/ipc/lock.ts';
import { lockNow } from './lock-now.ts';
import { PassphraseButton } from './passphrase.tsx';

export function LockSettings(): ReactNode {
  const { t } = useTranslation('lock');
  const state = useTerminal((all) => all);
  const practice = isPractice(state);
  if (!state.member) return null;
  return (
    <Panel title={t('title')}>
      <div className="setting">
        <span>{t('idle')}</span>
        <HTMLSelect
          aria-label={t('idle')}
          disabled={practice}
          value={practice ? 0 : (state.preferences.lockAfterMinutes ?? FIRST_IDLE_TIME)}
          options={idleTimes.map((count) => ({
            value: count,
            label: count ? t('after', { count }) : t('never'),
          }))}
          onChange={({ currentTarget }) =>
            updatePreferences({ lockAfterMinutes: idleTimes[currentTarget.selectedIndex] })
          }
        />
        <p className="muted">{t(practice ? 'practiceHint' : 'idleHint')}</p>
      </div>
      <div className="lock-actions">
        <Button icon={<LockIcon />} text={t('now')} onClick={lockNow} />
        {state.secret !== 'password' && <PassphraseButton />}
      </div>
    </Panel>
  );
}
