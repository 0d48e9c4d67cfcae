import { Button } from '@blueprintjs/core';
import { KeyCommandIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { useRegisteredCommands } from '#renderer/lib/commands.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { menuCommands } from '#shared/ipc/desktop.ts';
import { KeyCaps } from './key-caps.tsx';

/** The shortcuts that work on this page. */
export function HelpSheet({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['palette', 'common']);
  const language = useLanguage();
  const commands = useRegisteredCommands();
  return (
    <Modal title={menuCommands.shortcuts.title[language]} icon={<KeyCommandIcon />} onClose={onClose}>
      <Facts>
        {commands.map(
          ({ id, title, keys }) =>
            keys && (
              <Fact key={id} label={title[language]}>
                <KeyCaps keys={keys} />
              </Fact>
            ),
        )}
      </Facts>
      <p className="muted">{t('shortcutsNote')}</p>
      <div className="modal-actions">
        <Button text={t('common:close')} onClick={onClose} />
      </div>
    </Modal>
  );
}
