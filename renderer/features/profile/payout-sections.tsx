import { Button } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation } from '@tanstack/react-query';
import { friendlyFormatIBAN } from 'ibantools';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { FormField } from '#renderer/components/fields.tsx';
import { Panel } from '#renderer/components/layout.tsx';
import { PasswordField } from '#renderer/components/password-field.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { api } from '#renderer/lib/bridge.ts';
import { usePrivacy } from '#renderer/lib/privacy.ts';
import { refreshQueries, useApi } from '#renderer/lib/queries.ts';
import { useOffline } from '#renderer/lib/terminal.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import type { Profile } from '#shared/contract/accounts.ts';
import { profileRoutes, type BankRecord } from '#shared/contract/profile.ts';
import { maskIban } from '#shared/rules/withdrawal.ts';
import { SectionForm } from './section-form.tsx';

const bankRoute = profileRoutes['profile.setBank'];
const paypalRoute = profileRoutes['profile.setPaypal'];

export function BankSection({ member }: { member: Profile }): ReactNode {
  const { t } = useTranslation('profile');
  const query = useApi('profile.bank', {});
  const offline = useOffline();
  const holder = `${member.first_name} ${member.last_name}`;
  const form = query.data && (
    <BankForm key={JSON.stringify(query.data.data)} saved={query.data.data} holder={holder} />
  );
  const absent = offline ? (
    <p className="muted">{t('bank.private')}</p>
  ) : (
    <QueryBoundary query={query}>{() => null}</QueryBoundary>
  );
  return <Panel title={t('bank.title')}>{form ?? absent}</Panel>;
}

interface BankProps {
  readonly saved: BankRecord | null;
  readonly holder: string;
  readonly dismiss?: ReactNode;
  readonly onSaved?: () => void;
}

export function BankForm({ saved, holder, dismiss, onSaved }: BankProps): ReactNode {
  const { t } = useTranslation('profile');
  const form = useForm({
    resolver: zodResolver(bankRoute.input),
    defaultValues: {
      account_owner: saved?.account_owner ?? holder,
      iban: friendlyFormatIBAN(saved?.iban) ?? '',
      ...(saved && { password: '' }),
    },
  });
  const { control } = form;
  const masked = usePrivacy() && saved ? maskIban(saved.iban) : undefined;
  return (
    <SectionForm
      form={form}
      action={t('save')}
      dismiss={dismiss}
      send={async (record) => {
        await api('profile.setBank', record);
        toast(bankRoute.message);
        form.resetField('password');
        refreshQueries();
        onSaved?.();
      }}
    >
      <FormField control={control} name="account_owner" label={t('bank.owner')} />
      <FormField
        control={control}
        name="iban"
        label={t('bank.iban')}
        type={masked ? 'password' : 'text'}
        hint={masked}
        autoComplete="off"
        spellCheck={false}
      />
      {saved && <PasswordField control={control} name="password" label={t('password.current')} />}
    </SectionForm>
  );
}

export function PaypalSection({ member }: { member: Profile }): ReactNode {
  const { t } = useTranslation('profile');
  const form = useForm({
    resolver: zodResolver(paypalRoute.input),
    values: { email: member.paypal?.email ?? '' },
  });
  const remove = useMutation({
    mutationFn: () => api('profile.removePaypal', {}),
    onSuccess: () => toast(profileRoutes['profile.removePaypal'].message),
    onError: toastFailure,
  });
  const removal = member.paypal && (
    <Button
      size="small"
      text={t('paypal.remove')}
      loading={remove.isPending}
      onClick={() => remove.mutate()}
    />
  );
  return (
    <Panel title={t('paypal.title')} aside={removal}>
      <SectionForm
        form={form}
        action={t('save')}
        send={async (address) => {
          await api('profile.setPaypal', address);
          toast(paypalRoute.message);
        }}
      >
        <FormField
          control={form.control}
          name="email"
          label={t('paypal.email')}
          inputMode="email"
          spellCheck={false}
        />
      </SectionForm>
    </Panel>
  );
}
