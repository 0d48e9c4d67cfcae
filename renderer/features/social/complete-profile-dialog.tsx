import './social.css';
import { Button } from '@blueprintjs/core';
import { IdNumberIcon, InfoSignIcon } from '@blueprintjs/icons';
import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { BirthDateField } from '#renderer/components/birth-date-field.tsx';
import { ConsentFields } from '#renderer/components/consent-fields.tsx';
import { CountryField } from '#renderer/components/country-field.tsx';
import { FormField, showFailure } from '#renderer/components/fields.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { Banner } from '#renderer/components/states.tsx';
import { api } from '#renderer/lib/bridge.ts';
import { useMember } from '#renderer/lib/terminal.ts';
import { profileItem } from '#shared/contract/accounts.ts';
import { isAmong } from '#shared/contract/growth.ts';
import type { Input } from '#shared/contract/routes.ts';
import { completionOf } from '#shared/contract/social.ts';

interface Props {
  readonly onDone: () => void;
  readonly onClose: () => void;
}

export function CompleteProfileDialog({ onDone, onClose }: Props): ReactNode {
  const { t } = useTranslation('social');
  // As it was on opening, so that the form does not empty itself while it closes.
  const [missing] = useState(useMember()?.missing ?? []);
  const unknown = missing.filter((each) => !isAmong(profileItem.options, each));
  const form = useForm({
    resolver: zodResolver(completionOf(missing)),
    defaultValues: { first_name: '', last_name: '', country: '', birth_date: '' },
  });
  const { control } = form;
  const save = useMutation({
    mutationFn: (details: Input<'account.complete'>) => api('account.complete', details),
  });
  const onError = (error: unknown): void => showFailure(form, error);
  // Given to `mutate`, so that a dialog closed meanwhile carries nothing on.
  const submit = form.handleSubmit((details) => save.mutate(details, { onSuccess: onDone, onError }));

  return (
    <Modal title={t('complete.title')} icon={<IdNumberIcon />} onClose={onClose}>
      <p className="muted">{t('complete.lead')}</p>
      {unknown.length > 0 && (
        <Banner intent="warning" icon={<InfoSignIcon />}>
          {t('complete.unknown', { items: unknown.join(', ') })}
        </Banner>
      )}
      <form className="stack" noValidate onSubmit={submit}>
        <div className="social-names">
          {missing.includes('first_name') && (
            <FormField control={control} name="first_name" label={t('firstName')} />
          )}
          {missing.includes('last_name') && (
            <FormField control={control} name="last_name" label={t('lastName')} />
          )}
        </div>
        {missing.includes('country') && <CountryField control={control} name="country" />}
        {missing.includes('birth_date') && <BirthDateField control={control} name="birth_date" />}
        {missing.includes('accept_terms') && <ConsentFields control={control} />}
        <div className="modal-actions">
          <Button text={t('complete.later')} onClick={onClose} />
          {unknown.length < missing.length && (
            <Button type="submit" intent="primary" text={t('complete.save')} loading={save.isPending} />
          )}
        </div>
      </form>
    </Modal>
  );
}
