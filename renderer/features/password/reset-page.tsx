import { Button } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useNavigate, useParams } from 'react-router';
import { AuthLayout } from '#renderer/components/auth-layout.tsx';
import { Field, showFailure } from '#renderer/components/fields.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { api, run } from '#renderer/lib/bridge.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useMember } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { passwordRoutes } from '#shared/contract/passwords.ts';
import type { Input } from '#shared/contract/routes.ts';
import { isRefusal } from '#shared/failures/failure.ts';
import { useSecondFactor } from '../security/index.ts';
import { NewPasswordFields } from './new-password-fields.tsx';

const route = passwordRoutes['password.reset'];

export function ResetPage(): ReactNode {
  const { t } = useTranslation('password');
  const { token = '' } = useParams();
  const member = useMember();
  const navigate = useNavigate();
  const link = useApi('password.checkLink', { forgot_pwd_token: token });
  const { withSecondFactor, dialog } = useSecondFactor();

  async function reset(form: Input<'password.reset'>): Promise<void> {
    const done = await withSecondFactor((given) => api('password.reset', { ...form, ...given })).catch(
      async (error: unknown) => {
        // The link died while the form was being filled in.
        if (isRefusal(error, 'reset_link_invalid')) await link.refetch();
        throw error;
      },
    );
    if (!done) return;
    if (member?.email === form.email) await run('session.signOut', {});
    toast(route.message);
    await navigate('/login', { replace: true, state: { email: form.email } });
  }

  if (isRefusal(link.error, 'reset_link_invalid', 'invalid_input')) {
    return (
      <AuthLayout title={t('expiredTitle')} lead={t('expired')}>
        <LinkButton
          to={member ? '/change-password' : '/forgot'}
          intent="primary"
          size="large"
          text={t('askAgain')}
        />
        {!member && <LinkButton to="/login" variant="minimal" text={t('backToLogin')} />}
      </AuthLayout>
    );
  }
  return (
    <AuthLayout title={t('resetTitle')} lead={t('resetLead')}>
      <QueryBoundary query={link}>
        {({ data }) => <ResetForm key={token} token={token} email={data.email} reset={reset} />}
      </QueryBoundary>
      {dialog}
    </AuthLayout>
  );
}

interface FormProps {
  readonly token: string;
  readonly email: string;
  readonly reset: (form: Input<'password.reset'>) => Promise<void>;
}

function ResetForm({ token, email, reset }: FormProps): ReactNode {
  const { t } = useTranslation('password');
  const form = useForm({
    resolver: zodResolver(route.input),
    defaultValues: { email, forgot_pwd_token: token, new_password: '', confirm_new_password: '' },
  });
  const sending = useMutation({
    mutationFn: reset,
    onError: (error) => showFailure(form, error),
    // So that the password does not stay in the cache.
    gcTime: 0,
  });
  return (
    <form className="stack" noValidate onSubmit={form.handleSubmit((values) => sending.mutate(values))}>
      <Field label={t('email')} value={email} autoComplete="username" readOnly />
      <NewPasswordFields control={form.control} names={['new_password', 'confirm_new_password']} autoFocus />
      <Button type="submit" intent="primary" size="large" text={t('reset')} loading={sending.isPending} />
    </form>
  );
}
