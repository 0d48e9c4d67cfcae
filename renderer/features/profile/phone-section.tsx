import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/components/layout.tsx';
import { PasswordField } from '#renderer/components/password-field.tsx';
import { emptyPhone, PhoneField } from '#renderer/components/phone-field.tsx';
import { api } from '#renderer/lib/bridge.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { accountRoutes, type Profile } from '#shared/contract/accounts.ts';
import { profileRoutes } from '#shared/contract/profile.ts';
import { useCodePrompt } from '../otp/use-code.tsx';
import { PhoneStatus } from './facts.tsx';
import { SectionForm } from './section-form.tsx';

type Ask = ReturnType<typeof useCodePrompt>['ask'];

export function PhoneSection({ member }: { member: Profile }): ReactNode {
  const { t } = useTranslation();
  const { ask, dialog } = useCodePrompt();
  return (
    <Panel title={t('form.phone')} aside={<PhoneStatus member={member} />}>
      {member.ipe ? <ChangePhone ask={ask} /> : <VerifyPhone ask={ask} phone={member.phone} />}
      {dialog}
    </Panel>
  );
}

/** A number that was never verified guards nothing yet, so it can be corrected without the password. */
export function VerifyPhone({
  ask,
  phone,
  dismiss,
}: {
  ask: Ask;
  phone: Profile['phone'];
  dismiss?: ReactNode;
}): ReactNode {
  const { t } = useTranslation('profile');
  const form = useForm({
    resolver: zodResolver(accountRoutes['account.setPhone'].input),
    defaultValues: phone
      ? { country_code: phone.code, number: phone.number, slug: phone.slug }
      : emptyPhone(),
  });
  return (
    <SectionForm
      form={form}
      action={t('phone.verify')}
      note={t('phone.needed')}
      dismiss={dismiss}
      send={(typed) =>
        ask({
          send: () => api('account.setPhone', typed),
          async verify(verification_code) {
            await api('account.verifyPhone', { ...typed, verification_code });
            toast(accountRoutes['account.verifyPhone'].message);
          },
        })
      }
    >
      <PhoneField control={form.control} />
    </SectionForm>
  );
}

function ChangePhone({ ask }: { ask: Ask }): ReactNode {
  const { t } = useTranslation('profile');
  const form = useForm({
    resolver: zodResolver(profileRoutes['profile.changePhone'].input),
    defaultValues: { ...emptyPhone(), password: '' },
  });
  return (
    <SectionForm
      form={form}
      action={t('phone.change')}
      send={({ password, ...phone }) =>
        ask({
          send: () => api('profile.changePhone', { ...phone, password }),
          async verify(verification_code) {
            await api('profile.confirmPhone', { ...phone, verification_code });
            toast(profileRoutes['profile.confirmPhone'].message);
            form.reset();
          },
        })
      }
    >
      <PhoneField control={form.control} label={t('phone.new')} />
      <PasswordField control={form.control} name="password" label={t('password.current')} />
    </SectionForm>
  );
}
