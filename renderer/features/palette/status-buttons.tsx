import { EyeOffIcon, EyeOpenIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { runCommand } from '#renderer/lib/commands.ts';
import { updatePreferences } from '#renderer/lib/preferences.ts';
import { usePrivacy } from '#renderer/lib/privacy.ts';
import { useLanguage, useMember } from '#renderer/lib/terminal.ts';
import { menuCommands } from '#shared/ipc/desktop.ts';
import { KeyCaps } from './key-caps.tsx';

/** The palette and the privacy switch, for the status bar. */
export function StatusButtons(): ReactNode {
  const { t } = useTranslation('palette');
  const language = useLanguage();
  const privacy = usePrivacy();
  const member = useMember();
  const hide = menuCommands.privacy.title[language];
  return (
    <>
      <button
        type="button"
        className="status-button"
        title={menuCommands.palette.title[language]}
        onClick={() => runCommand('palette')}
      >
        <KeyCaps keys={menuCommands.palette.keys} />
      </button>
      {member && (
        <button
          type="button"
          className="status-button"
          aria-label={hide}
          aria-pressed={privacy}
          title={privacy ? t('showAmounts') : hide}
          onClick={() => updatePreferences({ privacy: !privacy })}
        >
          {privacy ? <EyeOffIcon size={14} /> : <EyeOpenIcon size={14} />}
        </button>
      )}
    </>
  );
}
