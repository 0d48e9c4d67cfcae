import { Button } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useNavigate } from 'react-router';
import { AuthLayout } from '#renderer/components/auth-layout.tsx';
import { FormField, showFailure } from '#renderer/components/fields.tsx';
import { api } from '#renderer/lib/bridge.ts';
import { stateField } from '#renderer/lib/paths.ts';
import { useMember } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import type { Profile } from '#shared/contract/accounts.ts';
import { passwordRoutes } from '#shared/contract/passwords.ts';
import type { Input } from '#shared/contract/routes.ts';
import { LinkSent } from './link-sent.tsx';
import { NewPasswordFields } from './new-password-fields.tsx';
import { useResetRequest } from './use-reset-request.ts';

const route = passwordRoutes['password.change'];

const fieldAtFault: Readonly<Record<string, string>> = {
  wrong_password: 'old_password',
  no_password: 'old_password',
  password_unchanged: 'new_password',
};

export function ChangePage(): ReactNode {
  const member = useMember();
  return member ? (
    <ChangeForm member={member} />
  ) : (
    <Navigate to="/login" state={{ next: '/change-password' }} replace />
  );
}

function ChangeForm({ member }: { member: Profile }): ReactNode {
  const { t } = useTranslation('password');
  const navigate = useNavigate();
  const { pathname, state } = useLocation();
  const next = stateField(state, 'next');
  const forced = member.must_change_password === 1;
  const request = useResetRequest();
  const form = useForm({
    resolver: zodResolver(route.input),
    defaultValues: { old_password: '', new_password: '', confirm_password: '' },
  });
  const change = useMutation({
    mutationFn: (passwords: Input<'password.change'>) => api('password.change', passwords),
    async onSuccess() {
      toast(route.message);
      await navigate(next && next !== pathname ? next : '/', { replace: true });
    },
    onError: (error) => showFailure(form, error, fieldAtFault),
    // So that the passwords do not stay in the cache.
    gcTime: 0,
  });
  if (request.isSuccess) return <LinkSent email={member.email} />;

  return (
    <AuthLayout title={t('changeTitle')} lead={t(forced ? 'forcedLead' : 'changeLead')}>
      <form
        className="stack"
        noValidate
        onSubmit={form.handleSubmit((passwords) => change.mutate(passwords))}
      >
        <FormField
          control={form.control}
          name="old_password"
          label={t(forced ? 'mailedPassword' : 'oldPassword')}
          type="password"
          autoComplete="current-password"
          autoFocus
        />
        <NewPasswordFields control={form.control} names={['new_password', 'confirm_password']} />
        <Button type="submit" intent="primary" size="large" text={t('change')} loading={change.isPending} />
      </form>
      <Button
        variant="minimal"
        text={t('noPassword')}
        loading={request.isPending}
        onClick={() => request.mutate(member.email)}
      />
    </AuthLayout>
  );
}
