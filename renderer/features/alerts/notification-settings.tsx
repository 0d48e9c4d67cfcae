import { Switch } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#renderer/lib/bridge.ts';
import { updatePreferences } from '#renderer/lib/preferences.ts';
import { useMember, useTerminal } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';

export function NotificationSettings(): ReactNode {
  const { t } = useTranslation('alerts');
  const native = useTerminal((state) => state.preferences.notifications);
  const member = useMember();
  const mail = useMutation({
    mutationFn: (activity_mail: boolean) => api('alerts.setMail', { activity_mail }),
    onError: toastFailure,
  });
  return (
    <div>
      <Switch
        label={t('native')}
        checked={native}
        onChange={() => updatePreferences({ notifications: !native })}
      />
      {member?.iev === 1 && (
        <Switch
          label={t('mail')}
          checked={mail.isPending ? mail.variables : member.activity_mail}
          onChange={({ currentTarget }) => mail.mutate(currentTarget.checked)}
        />
      )}
    </div>
  );
}
