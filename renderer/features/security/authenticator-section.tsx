import { Button, Tag } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/components/layout.tsx';
import { api, run } from '#renderer/lib/bridge.ts';
import { formatDate } from '#renderer/lib/format.ts';
import { refreshQueries } from '#renderer/lib/queries.ts';
import { useLanguage, useMember, useOffline } from '#renderer/lib/terminal.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import type { Data } from '#shared/contract/routes.ts';
import { securityRoutes, type Security } from '#shared/contract/security.ts';
import { CodeDialog, type Asked, type Given } from './code-dialog.tsx';
import { RecoveryCodesDialog, SetupDialog } from './setup-dialog.tsx';

type Step =
  | { readonly at: 'start' | 'renew' | 'remove' }
  | { readonly at: 'scan'; readonly started: Data<'security.startAuthenticator'> }
  | { readonly at: 'codes'; readonly codes: string[] };

export function AuthenticatorSection({ authenticator }: Pick<Security, 'authenticator'>): ReactNode {
  const { t } = useTranslation('security');
  const language = useLanguage();
  const offline = useOffline();
  const password: Asked[] = useMember()?.has_password ? ['password'] : [];
  const [step, setStep] = useState<Step | null>(null);
  const close = (): void => setStep(null);

  function showCodes(codes: string[]): void {
    setStep({ at: 'codes', codes });
    refreshQueries();
    // The profile says whether there is an app, and comes with the books.
    run('books.sync', {}).catch(toastFailure);
  }

  const actions = {
    async start(given: Given) {
      setStep({ at: 'scan', started: (await api('security.startAuthenticator', given)).data });
    },
    async renew({ second_factor = '', ...given }: Given) {
      showCodes((await api('security.renewRecoveryCodes', { ...given, second_factor })).data.recovery_codes);
    },
    async remove({ second_factor = '', ...given }: Given) {
      await api('security.removeAuthenticator', { ...given, second_factor });
      toast(securityRoutes['security.removeAuthenticator'].message);
      refreshQueries();
      close();
    },
  };

  function setUp(): void {
    if (password.length > 0) setStep({ at: 'start' });
    else actions.start({}).catch(toastFailure);
  }

  function dialogOf(shown: Step): ReactNode {
    if (shown.at === 'scan')
      return <SetupDialog started={shown.started} onConfirmed={showCodes} onCancel={close} />;
    if (shown.at === 'codes') return <RecoveryCodesDialog codes={shown.codes} onDone={close} />;
    return (
      <CodeDialog
        title={t(`${shown.at}.title`)}
        lead={t(`${shown.at}.lead`)}
        action={t(`${shown.at}.action`)}
        asks={shown.at === 'start' ? password : [...password, 'second_factor']}
        send={actions[shown.at]}
        onCancel={close}
      />
    );
  }

  const state = (
    <Tag minimal intent={authenticator ? 'none' : 'warning'}>
      {t(authenticator ? 'app.on' : 'app.off')}
    </Tag>
  );
  return (
    <Panel title={t('app.title')} aside={state}>
      <div className="security-row">
        {authenticator ? (
          <>
            <p className="muted">
              {t('app.since', { date: formatDate(authenticator.since, language) })}{' '}
              {authenticator.recovery_codes_left > 0 ? (
                t('app.codesLeft', { count: authenticator.recovery_codes_left })
              ) : (
                <strong className="fault">{t('app.noCodes')}</strong>
              )}
            </p>
            <Button text={t('app.renew')} disabled={offline} onClick={() => setStep({ at: 'renew' })} />
            <Button text={t('app.remove')} disabled={offline} onClick={() => setStep({ at: 'remove' })} />
          </>
        ) : (
          <>
            <p className="muted">{t('app.lead')}</p>
            <Button intent="primary" text={t('app.setUp')} disabled={offline} onClick={setUp} />
          </>
        )}
      </div>
      {step && dialogOf(step)}
    </Panel>
  );
}
