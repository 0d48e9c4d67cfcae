import { Button } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { AuthLayout } from '#renderer/components/auth-layout.tsx';
import { FormField } from '#renderer/components/fields.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { stateField } from '#renderer/lib/paths.ts';
import { passwordRoutes } from '#shared/contract/passwords.ts';
import { useResetRequest } from './use-reset-request.ts';

export function ForgotPage(): ReactNode {
  const { t } = useTranslation('password');
  const navigate = useNavigate();
  const request = useResetRequest();
  const form = useForm({
    resolver: zodResolver(passwordRoutes['password.forgot'].input),
    defaultValues: { email: stateField(useLocation().state, 'email') ?? '' },
  });
  const submit = form.handleSubmit(({ email }) =>
    request.mutate(email, { onSuccess: () => void navigate('/email-confirm', { state: { email } }) }),
  );

  return (
    <AuthLayout title={t('forgotTitle')} lead={t('forgotLead')}>
      <form className="stack" noValidate onSubmit={submit}>
        <FormField
          control={form.control}
          name="email"
          label={t('email')}
          inputMode="email"
          autoComplete="username"
          autoFocus
        />
        <Button type="submit" intent="primary" size="large" text={t('send')} loading={request.isPending} />
      </form>
      <LinkButton to="/login" variant="minimal" text={t('backToLogin')} />
    </AuthLayout>
  );
}
