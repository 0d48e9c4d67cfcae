import { Button } from '@blueprintjs/core';
import { ErrorIcon } from '@blueprintjs/icons';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { MIN_STAFF_PASSWORD, type Invitation } from '#shared/office/api.ts';
import { roleNames } from '#shared/office/roles.ts';
import { Field } from '../../components/fields.tsx';
import { PageHeader } from '../../components/layout.tsx';
import { QrCode } from '../../components/qr-code.tsx';
import { Loading, StateMessage } from '../../components/states.tsx';
import { RefusalBanner } from '../components/reading.tsx';
import { call, refusalOf } from '../lib/http.ts';
import { useText } from '../lib/language.ts';
import { changeSession } from '../lib/session.ts';
import { Header } from './header.tsx';
import { CodeField } from './sign-in.tsx';
import { texts } from './texts.ts';

function SetUp({ token, invitation }: { token: string; invitation: Invitation }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const [password, setPassword] = useState('');
  const [repeated, setRepeated] = useState('');
  const [code, setCode] = useState('');
  const [submitted, setSubmitted] = useState(false);
  const accept = useMutation({
    mutationFn: () => call('POST /invitation/accept', { token, password, code }),
    onSuccess(session) {
      changeSession(session);
      void navigate('/', { replace: true });
    },
  });
  const { name, email, role, secret, uri } = invitation;
  const secretField = { required: true, type: 'password', autoComplete: 'new-password' };
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        setSubmitted(true);
        if (password === repeated) accept.mutate();
      }}
    >
      <PageHeader
        title={t(texts.welcome, { name })}
        lead={t(texts.invited, { email, role: roleNames[role] })}
      />
      {/* A password manager files the password under this address. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <h2>{t(texts.choosePassword)}</h2>
      <Field
        {...secretField}
        autoFocus
        label={t(texts.password)}
        hint={t(texts.passwordHint, { count: MIN_STAFF_PASSWORD })}
        value={password}
        onValueChange={setPassword}
      />
      <Field
        {...secretField}
        label={t(texts.repeatPassword)}
        fault={submitted && password !== repeated ? texts.passwordsDiffer : null}
        value={repeated}
        onValueChange={setRepeated}
      />
      <h2>{t(texts.scan)}</h2>
      <div className="office-scan">
        <QrCode text={uri} label={t(texts.qrCode)} />
        <p className="muted">
          {t(texts.scanHint)}
          <code>{secret.replaceAll(/.{4}(?=.)/g, '$& ')}</code>
        </p>
      </div>
      <h2>{t(texts.typeCode)}</h2>
      <CodeField value={code} onValueChange={setCode} />
      <RefusalBanner error={accept.error} />
      <Button type="submit" size="large" intent="primary" text={t(texts.finish)} loading={accept.isPending} />
    </form>
  );
}

export function InvitationPage(): ReactNode {
  const t = useText();
  const token = useLocation().hash.slice(1);
  const { data, error } = useQuery({
    queryKey: ['invitation', token],
    queryFn: () => call('POST /invitation/open', { token }),
    staleTime: Infinity,
    gcTime: 0,
  });
  return (
    <div className="office-frame">
      <Header title={texts.finish} />
      <main className="office-entrance">
        {data && <SetUp token={token} invitation={data} />}
        {!data && !error && <Loading />}
        {error && (
          <StateMessage
            icon={<ErrorIcon />}
            title={t(texts.badInvitation)}
            action={<Button text={t(texts.signIn)} onClick={() => location.assign('.')} />}
          >
            {t(refusalOf(error).error)}
          </StateMessage>
        )}
      </main>
    </div>
  );
}
