import { Button } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { AuthLayout } from '#renderer/components/auth-layout.tsx';
import { useOnward } from '#renderer/lib/session.ts';
import { SocialButtons } from '../social/index.ts';
import { QuickSignUp } from './quick-sign-up.tsx';
import { RegistrationForm } from './registration-form.tsx';

/** The ways to register, then the form. Once the member is signed in, the page's guard leads on. */
export function RegistrationPage(): ReactNode {
  const { t } = useTranslation(['registration', 'session']);
  const [chosen, setChosen] = useState(false);
  const onward = useOnward();
  return (
    <AuthLayout title={t('title')} lead={t('lead')}>
      {chosen ? (
        <RegistrationForm />
      ) : (
        <>
          <Button intent="primary" size="large" text={t('register')} onClick={() => setChosen(true)} />
          <span className="auth-or muted">{t('session:or')}</span>
          <SocialButtons />
          <QuickSignUp />
        </>
      )}
      <p className="auth-switch muted">
        {t('haveAccount')}{' '}
        <Link to="/login" state={onward}>
          {t('session:logIn')}
        </Link>
      </p>
    </AuthLayout>
  );
}
