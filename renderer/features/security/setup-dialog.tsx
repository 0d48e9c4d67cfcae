import { Button } from '@blueprintjs/core';
import { DuplicateIcon, KeyIcon, MobilePhoneIcon } from '@blueprintjs/icons';
import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { FormField, showFailure } from '#renderer/components/fields.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { QrCode } from '#renderer/components/qr-code.tsx';
import { api, run } from '#renderer/lib/bridge.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import type { Data } from '#shared/contract/routes.ts';
import { securityRoutes } from '#shared/contract/security.ts';

function useCopy(): (text: string) => void {
  const { t } = useTranslation('security');
  return (text) => void run('terminal.copy', { text }).then(() => toast(t('copied')), toastFailure);
}

interface SetupProps {
  readonly started: Data<'security.startAuthenticator'>;
  readonly onConfirmed: (recoveryCodes: string[]) => void;
  readonly onCancel: () => void;
}

export function SetupDialog({ started: { secret, uri }, onConfirmed, onCancel }: SetupProps): ReactNode {
  const { t } = useTranslation(['security', 'common']);
  const copy = useCopy();
  const form = useForm({
    resolver: zodResolver(securityRoutes['security.confirmAuthenticator'].input),
    defaultValues: { code: '' },
  });
  const busy = form.formState.isSubmitting;
  const submit = form.handleSubmit(async (typed) => {
    try {
      onConfirmed((await api('security.confirmAuthenticator', typed)).data.recovery_codes);
    } catch (error) {
      showFailure(form, error, { code_wrong: 'code' });
    }
  });
  const cancel = (): void => (busy ? undefined : onCancel());
  return (
    <Modal title={t('setup.title')} icon={<MobilePhoneIcon />} onClose={cancel}>
      <p className="muted">{t('setup.scan')}</p>
      <QrCode className="security-qr" text={uri} label={t('setup.qr')} />
      <div className="security-key">
        <code>{secret.replaceAll(/.{4}(?=.)/g, '$& ')}</code>
        <Button
          variant="minimal"
          icon={<DuplicateIcon />}
          aria-label={t('setup.copyKey')}
          onClick={() => copy(secret)}
        />
      </div>
      <form
        className="stack"
        noValidate
        onSubmit={(event) => (busy ? event.preventDefault() : void submit(event))}
      >
        <FormField
          control={form.control}
          name="code"
          label={t('setup.code')}
          inputMode="numeric"
          autoComplete="one-time-code"
          autoFocus
        />
        <div className="modal-actions">
          <Button text={t('common:cancel')} disabled={busy} onClick={cancel} />
          <Button type="submit" intent="primary" text={t('setup.confirm')} loading={busy} />
        </div>
      </form>
    </Modal>
  );
}

/** Escape does not close it: the codes are shown this once. */
export function RecoveryCodesDialog({ codes, onDone }: { codes: string[]; onDone: () => void }): ReactNode {
  const { t } = useTranslation('security');
  const copy = useCopy();
  return (
    <Modal title={t('recovery.title')} icon={<KeyIcon />} onClose={() => undefined}>
      <p className="muted">{t('recovery.lead')}</p>
      <ul className="security-codes">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="modal-actions">
        <Button
          icon={<DuplicateIcon />}
          text={t('recovery.copy')}
          onClick={() => copy(codes.join('\n'))}
          autoFocus
        />
        <Button intent="primary" text={t('recovery.done')} onClick={onDone} />
      </div>
    </Modal>
  );
}
