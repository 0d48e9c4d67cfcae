import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { OfficeSession, SignedInStaff } from '#shared/office/api.ts';
import { roleNames } from '#shared/office/roles.ts';
import { Field } from '../../components/fields.tsx';
import { PageHeader, Panel } from '../../components/layout.tsx';
import { Banner } from '../../components/states.tsx';
import { useStore } from '../../lib/store.ts';
import { RefusalBanner } from '../components/reading.tsx';
import { Status } from '../components/values.tsx';
import { call } from '../lib/http.ts';
import { useText } from '../lib/language.ts';
import { changeSession, sessionLapsed } from '../lib/session.ts';
import { Header } from './header.tsx';
import { texts } from './texts.ts';

export function CodeField(props: { value: string; onValueChange: (code: string) => void }): ReactNode {
  const t = useText();
  return (
    <Field
      label={t(texts.code)}
      hint={t(texts.codeHint)}
      required
      inputMode="numeric"
      autoComplete="one-time-code"
      {...props}
    />
  );
}

function SampleStaff({ staff }: { staff: readonly SignedInStaff[] }): ReactNode {
  const t = useText();
  const signIn = useMutation({
    mutationFn: (id: string) => call('POST /practice/sign-in', { id }),
    onSuccess: changeSession,
  });
  return (
    <Panel flush title={t(texts.sampleStaff)}>
      <p className="panel-body muted">{t(texts.sampleHint)}</p>
      <RefusalBanner error={signIn.error} />
      {staff.map(({ id, name, role }) => (
        <button key={id} type="button" className="office-sample" onClick={() => signIn.mutate(id)}>
          {name} <Status>{t(roleNames[role])}</Status>
        </button>
      ))}
    </Panel>
  );
}

export function SignIn({ session }: { session: OfficeSession }): ReactNode {
  const t = useText();
  const lapsed = useStore(sessionLapsed);
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const [code, setCode] = useState('');
  const signIn = useMutation({
    mutationFn: () => call('POST /sign-in', { email, password, code }),
    onSuccess: changeSession,
    onError: () => setCode(''),
  });
  return (
    <div className="office-frame">
      <Header title={texts.signIn} />
      <main className="office-entrance">
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            signIn.mutate();
          }}
        >
          <PageHeader
            title={t(texts.signIn)}
            lead={t(texts.signInLead, { marketplace: session.marketplace })}
          />
          {lapsed && <Banner intent="warning">{t(texts.lapsed)}</Banner>}
          <Field
            label={t(texts.email)}
            required
            autoFocus
            inputMode="email"
            autoComplete="username"
            value={email}
            onValueChange={setEmail}
          />
          <Field
            label={t(texts.password)}
            required
            type="password"
            autoComplete="current-password"
            value={password}
            onValueChange={setPassword}
          />
          <CodeField value={code} onValueChange={setCode} />
          <RefusalBanner error={signIn.error} />
          <Button
            type="submit"
            size="large"
            intent="primary"
            text={t(texts.signIn)}
            loading={signIn.isPending}
          />
          <p className="muted">{t(texts.lost)}</p>
        </form>
        {session.sample_staff?.[0] && <SampleStaff staff={session.sample_staff} />}
      </main>
    </div>
  );
}
