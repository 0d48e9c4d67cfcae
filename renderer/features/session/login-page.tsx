import { Button } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { z } from 'zod';
import { AuthLayout } from '#renderer/components/auth-layout.tsx';
import { CheckField } from '#renderer/components/consent-fields.tsx';
import { FormField, showFailure } from '#renderer/components/fields.tsx';
import { PasswordField } from '#renderer/components/password-field.tsx';
import { api } from '#renderer/lib/bridge.ts';
import { stateField } from '#renderer/lib/paths.ts';
import { updatePreferences } from '#renderer/lib/preferences.ts';
import { sessionPause, useOnward } from '#renderer/lib/session.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { sessionRoutes } from '#shared/contract/sessions.ts';
import { CopiesButton, CopiesOffer } from '../copies/index.ts';
import { QuickSignUp } from '../registration/index.ts';
import { useSecondFactor } from '../security/index.ts';
import { SocialButtons } from '../social/index.ts';
import { SampleButton } from './sample-button.tsx';

const route = sessionRoutes['session.signIn'];
const schema = route.input.extend({ remember: z.boolean() });

type Who = z.output<typeof schema>;

async function signInAs(who: Who, given: { second_factor?: string }): Promise<{ iev: 0 | 1 }> {
  const { remember, ...credentials } = who;
  const { data } = await api('session.signIn', { ...credentials, ...given });
  updatePreferences({ rememberedEmail: remember ? credentials.email : '' });
  return data;
}

/** Once the member is signed in, the page's guard leads on. */
export function LoginPage(): ReactNode {
  const { t } = useTranslation('session');
  const remembered = useTerminal((state) => state.preferences.rememberedEmail);
  const onward = useOnward();
  const form = useForm({
    resolver: zodResolver(schema),
    defaultValues: {
      email: stateField(useLocation().state, 'email') ?? remembered,
      password: '',
      remember: remembered !== '',
    },
  });
  const { withSecondFactor, dialog } = useSecondFactor();
  const signIn = useMutation({
    mutationFn: (who: Who) => withSecondFactor((given) => signInAs(who, given)),
    async onSuccess(signedIn) {
      if (!signedIn) return;
      await sessionPause();
      // An unverified member is told of the code instead, on the page that asks for it.
      if (signedIn.iev) toast(route.message);
    },
    onError: (error) => showFailure(form, error),
    // So that the password does not stay in the cache.
    gcTime: 0,
  });

  return (
    <AuthLayout title={t('welcome')} lead={t('lead')}>
      <CopiesOffer />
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
          autoFocus={!remembered}
        />
        <PasswordField
          control={form.control}
          name="password"
          label={t('password')}
          autoFocus={Boolean(remembered)}
        />
        <div className="auth-row">
          <CheckField control={form.control} name="remember" label={t('remember')} />
          <Link to="/forgot">{t('forgot')}</Link>
        </div>
        <Button type="submit" intent="primary" size="large" text={t('logIn')} loading={signIn.isPending} />
      </form>
      <span className="auth-or muted">{t('or')}</span>
      <SocialButtons />
      <SampleButton disabled={signIn.isPending} />
      <p className="auth-switch muted">
        {t('noAccount')}{' '}
        <Link to="/register" state={onward}>
          {t('register')}
        </Link>
      </p>
      <QuickSignUp />
      <CopiesButton />
      {dialog}
    </AuthLayout>
  );
}
