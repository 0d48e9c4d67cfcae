import { Button } from '@blueprintjs/core';
import { NewPersonIcon } from '@blueprintjs/icons';
import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ConsentFields } from '#renderer/components/consent-fields.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { useDisplayCurrency } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { quickRegistration } from '#shared/contract/accounts.ts';
import { IdentityFields, newMember } from './identity-fields.tsx';
import { useRegistration } from './use-registration.ts';

export function QuickDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['registration', 'common']);
  const curr = useDisplayCurrency();
  const form = useForm({
    resolver: zodResolver(quickRegistration),
    defaultValues: { ...newMember, curr, quick_sign_up: true },
  });
  const { submit, busy } = useRegistration(form, () => toast(t('quickDone')));
  return (
    <Modal title={t('quick')} icon={<NewPersonIcon />} onClose={onClose}>
      <p className="muted">{t('quickLead')}</p>
      <form className="stack" noValidate onSubmit={submit}>
        <IdentityFields control={form.control} />
        <p className="muted">{t('quickCurrency', { currency: t(`currencies.${curr}`) })}</p>
        <ConsentFields control={form.control} />
        <div className="modal-actions">
          <Button text={t('common:cancel')} onClick={onClose} />
          <Button type="submit" intent="primary" text={t('quickSubmit')} loading={busy} />
        </div>
      </form>
    </Modal>
  );
}
