import './social.css';
import { Button, Spinner } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/components/modal.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { sessionPause } from '#renderer/lib/session.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import { isAmong } from '#shared/contract/growth.ts';
import { socialProviders, socialRoutes, type SocialProvider } from '#shared/contract/social.ts';
import type { OperationInput } from '#shared/ipc/operations.ts';
import { useSecondFactor } from '../security/index.ts';
import { PracticeDialog } from './practice-dialog.tsx';

const names: Record<SocialProvider, string> = { google: 'Google', microsoft: 'Microsoft' };

function cancel(): void {
  run('social.cancel', {}).catch(toastFailure);
}

/** Once the member is signed in, the page's guard leads on. */
export function SocialButtons(): ReactNode {
  const { t } = useTranslation(['social', 'common']);
  const marketplace = useTerminal((state) => state.marketplace);
  const [simulated, setSimulated] = useState<SocialProvider>();
  const { withSecondFactor, dialog } = useSecondFactor();
  const signIn = useMutation({
    mutationFn: (request: OperationInput<'social.start'>) =>
      withSecondFactor((given) => run('social.start', { ...request, ...given })),
    async onSuccess(result) {
      if (!result) return cancel();
      if (result.outcome === 'cancelled') return;
      await sessionPause();
      // An unverified member is told of the code instead, on the page that asks for it.
      if (result.iev) toast(socialRoutes['social.signIn'].message);
    },
    onError: toastFailure,
  });
  // Leaving the page gives up the wait, so that nobody is signed in by surprise later.
  useEffect(() => cancel, []);
  const lacking = socialProviders.filter(
    (each) => marketplace && !marketplace.social_providers.includes(each),
  );

  return (
    <div className="social-buttons">
      {socialProviders.map((provider) => (
        <Button
          key={provider}
          size="large"
          text={t('continueWith', { provider: names[provider] })}
          disabled={!marketplace || lacking.includes(provider)}
          onClick={() => (marketplace?.practice ? setSimulated(provider) : signIn.mutate({ provider }))}
        />
      ))}
      {marketplace?.social_providers
        .filter((each) => !isAmong(socialProviders, each))
        .map((provider) => (
          <p key={provider} className="muted">
            {t('continueWith', { provider })} ({t('common:newer.needed')})
          </p>
        ))}
      {lacking[0] && (
        <p className="muted">
          {lacking.length > 1 ? t('noneAvailable') : t('unavailable', { provider: names[lacking[0]] })}
        </p>
      )}
      {simulated && (
        <PracticeDialog
          provider={names[simulated]}
          onClose={() => setSimulated(undefined)}
          onChoose={(simulation) => {
            setSimulated(undefined);
            signIn.mutate({ provider: simulated, simulation });
          }}
        />
      )}
      {dialog}
      {signIn.isPending && !dialog && (
        <Modal
          title={t('waiting.title', { provider: names[signIn.variables.provider] })}
          icon={<Spinner size={20} aria-hidden />}
          onClose={cancel}
        >
          <p className="muted">{t(signIn.variables.simulation ? 'waiting.simulated' : 'waiting.lead')}</p>
          <div className="modal-actions">
            <Button text={t('common:cancel')} onClick={cancel} autoFocus />
          </div>
        </Modal>
      )}
    </div>
  );
}
