import { Button } from '@blueprintjs/core';
import { ErrorIcon } from '@blueprintjs/icons';
import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ConsentFields } from '#renderer/components/consent-fields.tsx';
import { FormField } from '#renderer/components/fields.tsx';
import { emptyPhone, PhoneField } from '#renderer/components/phone-field.tsx';
import { Banner } from '#renderer/components/states.tsx';
import { TextAreaField } from '#renderer/components/text-area-field.tsx';
import { api } from '#renderer/lib/bridge.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import { useLanguage, useMember } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { contentRoutes } from '#shared/contract/content.ts';
import { contactForm, type ContactMessage } from '#shared/rules/contact.ts';

export function ContactForm({ object, onClose }: { object: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['footer', 'common']);
  const language = useLanguage();
  const member = useMember();
  const { control, handleSubmit } = useForm({
    resolver: zodResolver(contactForm),
    defaultValues: {
      first_name: member?.first_name ?? '',
      last_name: member?.last_name ?? '',
      email: member?.email ?? '',
      ...emptyPhone(),
      ...(member?.phone && {
        country_code: member.phone.code,
        number: member.phone.number,
        slug: member.phone.slug,
      }),
      object,
      message: '',
    },
  });
  const send = useMutation({
    mutationFn: (message: ContactMessage) => api('contact.send', message),
    onSuccess() {
      toast(contentRoutes['contact.send'].message);
      onClose();
    },
  });

  return (
    <form
      className="contact-form stack"
      noValidate
      onSubmit={handleSubmit((message) => send.mutate(message))}
    >
      <div className="field-pair">
        <FormField
          control={control}
          name="first_name"
          label={t('firstName')}
          autoComplete="given-name"
          autoFocus
        />
        <FormField control={control} name="last_name" label={t('lastName')} autoComplete="family-name" />
        <FormField control={control} name="email" label={t('email')} inputMode="email" autoComplete="email" />
        <PhoneField control={control} />
      </div>
      <FormField control={control} name="object" label={t('object')} />
      <TextAreaField name="message" label={t('message')} control={control} />
      <ConsentFields control={control} />
      {send.error && (
        <Banner intent="danger" icon={<ErrorIcon />}>
          {t('notSent')}. {failureOf(send.error).error[language]}
        </Banner>
      )}
      <div className="modal-actions">
        <Button text={t('common:cancel')} onClick={onClose} />
        <Button type="submit" intent="primary" text={t('send')} loading={send.isPending} />
      </div>
    </form>
  );
}
