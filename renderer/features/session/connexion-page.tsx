import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AuthLayout } from '#renderer/components/auth-layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { useOnward } from '#renderer/lib/session.ts';
import { CopiesButton, CopiesOffer } from '../copies/index.ts';
import { QuickSignUp } from '../registration/index.ts';
import { SampleButton } from './sample-button.tsx';

export function ConnexionPage(): ReactNode {
  const { t } = useTranslation('session');
  const onward = useOnward();
  return (
    <AuthLayout title={t('connexion')} lead={t('connexionLead')}>
      <CopiesOffer />
      <LinkButton to="/login" state={onward} intent="primary" size="large" text={t('logIn')} />
      <span className="auth-or muted">{t('or')}</span>
      <LinkButton to="/register" state={onward} size="large" text={t('register')} />
      <SampleButton />
      <QuickSignUp />
      <CopiesButton />
    </AuthLayout>
  );
}
