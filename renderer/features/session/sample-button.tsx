import { Button, type ButtonProps } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#renderer/lib/bridge.ts';
import { sessionPause } from '#renderer/lib/session.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import { useSecondFactor } from '../security/index.ts';

interface Props extends Pick<ButtonProps, 'intent' | 'disabled'> {
  readonly onSignedIn?: () => void;
}

/** Signs in as the sample collector, whom only a practice market has. */
export function SampleButton({ onSignedIn, ...look }: Props): ReactNode {
  const { t } = useTranslation('session');
  const practice = useTerminal((state) => state.marketplace?.practice);
  const { withSecondFactor, dialog } = useSecondFactor();
  const signIn = useMutation({
    mutationFn: () => withSecondFactor((given) => api('practice.signIn', given)),
    async onSuccess(signedIn) {
      if (!signedIn) return;
      onSignedIn?.();
      await sessionPause();
    },
    onError: toastFailure,
  });
  if (!practice) return null;
  return (
    <>
      <Button
        {...look}
        size="large"
        text={t('sample')}
        loading={signIn.isPending}
        onClick={() => signIn.mutate()}
      />
      <p className="auth-note muted">{t('sampleNote')}</p>
      {dialog}
    </>
  );
}
