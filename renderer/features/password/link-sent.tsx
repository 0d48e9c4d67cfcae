import { Button } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useNavigate } from 'react-router';
import { AuthLayout } from '#renderer/components/auth-layout.tsx';
import { Field } from '#renderer/components/fields.tsx';
import { textOf } from '#renderer/lib/feature.ts';
import { stateField } from '#renderer/lib/paths.ts';
import { findResetToken, resetPath } from '#shared/rules/reset-link.ts';
import { NewestMessage } from '../practice/index.ts';
import { texts } from './texts.ts';
import { useResetRequest } from './use-reset-request.ts';

export function EmailConfirmPage(): ReactNode {
  const email = stateField(useLocation().state, 'email');
  return email ? <LinkSent email={email} /> : <Navigate to="/login" replace />;
}

export function LinkSent({ email }: { email: string }): ReactNode {
  const { t } = useTranslation('password');
  const navigate = useNavigate();
  const request = useResetRequest();
  const [pasted, setPasted] = useState({ text: '', refused: false });

  return (
    <AuthLayout title={t('sentTitle')} lead={t('sentLead', { email })}>
      <NewestMessage sentTo={email} />
      <form
        className="stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          const token = findResetToken(pasted.text);
          if (token) void navigate(resetPath(token));
          else setPasted({ ...pasted, refused: true });
        }}
      >
        <Field
          label={t('paste')}
          value={pasted.text}
          onValueChange={(text) => setPasted({ text, refused: false })}
          fault={pasted.refused ? textOf(texts, 'notALink') : null}
          autoComplete="off"
          autoFocus
        />
        <Button type="submit" intent="primary" size="large" text={t('continue')} />
      </form>
      <Button
        variant="minimal"
        text={t('resend')}
        loading={request.isPending}
        onClick={() => request.mutate(email)}
      />
    </AuthLayout>
  );
}
