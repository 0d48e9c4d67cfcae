import { Button } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { FormField, showFieldFaults } from '#renderer/components/fields.tsx';
import { api } from '#renderer/lib/bridge.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import type { Input } from '#shared/contract/routes.ts';
import { sessionRoutes } from '#shared/contract/sessions.ts';
import { AuthLayout } from './auth-layout.tsx';

const route = sessionRoutes['session.signIn'];

/** Once the member is signed in, the page's guard leads on. */
export function LoginPage(): ReactNode {
  const { t } = useTranslation('session');
  const practice = useTerminal((state) => state.marketplace?.practice);
  const form = useForm({ resolver: zodResolver(route.input), defaultValues: { email: '', password: '' } });
  const signIn = useMutation({
    mutationFn: async (credentials: Input<'session.signIn'> | 'sample'): Promise<unknown> =>
      credentials === 'sample' ? api('practice.signIn', {}) : api('session.signIn', credentials),
    onSuccess: () => toast(route.message),
    onError(error) {
      if (!showFieldFaults(form, failureOf(error))) toastFailure(error);
    },
    // So that the password does not stay in the cache.
    gcTime: 0,
  });
  const asSample = signIn.variables === 'sample';

  return (
    <AuthLayout title={t('welcome')} lead={t('lead')}>
      <form
        className="stack"
        noValidate
        onSubmit={form.handleSubmit((credentials) => signIn.mutate(credentials))}
      >
        <FormField
          control={form.control}
          name="email"
          label={t('email')}
          inputMode="email"
          autoComplete="username"
          spellCheck={false}
          autoFocus
        />
        <FormField
          control={form.control}
          name="password"
          label={t('password')}
          type="password"
          autoComplete="current-password"
        />
        <Button
          type="submit"
          intent="primary"
          size="large"
          text={t('logIn')}
          disabled={signIn.isPending}
          loading={signIn.isPending && !asSample}
        />
      </form>
      {practice && (
        <>
          <span className="auth-or muted">{t('or')}</span>
          <Button
            size="large"
            text={t('sample')}
            disabled={signIn.isPending}
            loading={signIn.isPending && asSample}
            onClick={() => signIn.mutate('sample')}
          />
          <p className="auth-note muted">{t('sampleNote')}</p>
        </>
      )}
    </AuthLayout>
  );
}
