import { Button } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Avatar } from '#renderer/components/avatar.tsx';
import { BirthDateField } from '#renderer/components/birth-date-field.tsx';
import { CountryField } from '#renderer/components/country-field.tsx';
import { FormField } from '#renderer/components/fields.tsx';
import { Panel } from '#renderer/components/layout.tsx';
import { api, run } from '#renderer/lib/bridge.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import type { Profile } from '#shared/contract/accounts.ts';
import { personalData, profileRoutes } from '#shared/contract/profile.ts';
import { isoCode } from '#shared/money/money.ts';
import { SectionForm } from './section-form.tsx';

export function PersonalSection({ member }: { member: Profile }): ReactNode {
  const { t } = useTranslation('profile');
  const { first_name, last_name, country, birth_date } = member;
  const form = useForm({
    resolver: zodResolver(personalData),
    values: { first_name, last_name, country: country ?? '', birth_date: birth_date ?? '' },
  });
  const picture = useMutation({
    mutationFn: () => run('profile.choosePicture', {}),
    onSuccess: (saved) => saved && toast(saved.message),
    onError: toastFailure,
  });
  const { control } = form;
  return (
    <Panel title={t('personal.title')}>
      <div className="profile-row">
        <Avatar member={member} size="large" />
        <p className="muted">{t('personal.pictureRule', profileRoutes['profile.setPicture'].upload)}</p>
        <Button text={t('personal.picture')} loading={picture.isPending} onClick={() => picture.mutate()} />
      </div>
      <SectionForm
        form={form}
        action={t('save')}
        note={t('personal.currencyStays', { currency: isoCode(member.curr) })}
        send={async (changes) => {
          await api('profile.update', changes);
          toast(profileRoutes['profile.update'].message);
        }}
      >
        <div className="field-pair">
          <FormField
            control={control}
            name="first_name"
            label={t('personal.firstName')}
            autoComplete="given-name"
          />
          <FormField
            control={control}
            name="last_name"
            label={t('personal.lastName')}
            autoComplete="family-name"
          />
        </div>
        <CountryField control={control} name="country" />
        <BirthDateField control={control} name="birth_date" />
      </SectionForm>
    </Panel>
  );
}
