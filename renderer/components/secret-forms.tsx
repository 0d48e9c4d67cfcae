import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_SECRET_LENGTH, MIN_PASSPHRASE_LENGTH, type SecretKind } from '#shared/ipc/lock.ts';
import { failureOf } from '../lib/failures.ts';
import { Field } from './fields.tsx';
import { FailureBanner } from './states.tsx';

const secretInput = { type: 'password', maxLength: MAX_SECRET_LENGTH } as const;

interface FormProps {
  /** The words of its button. */
  readonly action: string;
  readonly onCancel?: () => void;
}

interface FrameProps extends FormProps {
  /** A refusal shows under the fields. */
  readonly submit: () => Promise<unknown>;
  readonly children: ReactNode;
}

function SecretForm({ action, submit, onCancel, children }: FrameProps): ReactNode {
  const { t } = useTranslation();
  // With no time in the cache, so that what was typed goes with the form.
  const { mutate, isPending, error } = useMutation({ mutationFn: submit, gcTime: 0 });
  return (
    <form
      className="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate();
      }}
    >
      {children}
      <FailureBanner failure={error && failureOf(error)} />
      <div className="modal-actions">
        {onCancel && <Button text={t('cancel')} onClick={onCancel} />}
        <Button type="submit" intent="primary" fill={!onCancel} text={action} loading={isPending} />
      </div>
    </form>
  );
}

interface EnterProps extends FormProps {
  /** Null when there is nothing to type. */
  readonly kind: SecretKind | null;
  readonly onSubmit: (secret: string) => Promise<unknown>;
}

export function EnterSecret({ kind, onSubmit, ...form }: EnterProps): ReactNode {
  const { t } = useTranslation('lock');
  const [secret, setSecret] = useState('');
  return (
    <SecretForm {...form} submit={() => onSubmit(secret)}>
      {kind && <Field {...secretInput} label={t(kind)} value={secret} onValueChange={setSecret} autoFocus />}
    </SecretForm>
  );
}

interface ChooseProps extends FormProps {
  /** Asks first for the passphrase that this one replaces. */
  readonly replacing?: boolean;
  readonly onSubmit: (passphrase: string, current: string) => Promise<unknown>;
}

export function ChoosePassphrase({ replacing = false, onSubmit, ...form }: ChooseProps): ReactNode {
  const { t } = useTranslation('lock');
  const [typed, setTyped] = useState({ current: '', passphrase: '', again: '' });
  const [tried, setTried] = useState(false);
  const tooShort = typed.passphrase.length < MIN_PASSPHRASE_LENGTH;
  const differs = typed.again !== typed.passphrase;
  const field = (name: keyof typeof typed, autoFocus: boolean, hint?: ReactNode): ReactNode => (
    <Field
      {...secretInput}
      label={t(name)}
      hint={hint}
      autoFocus={autoFocus}
      value={typed[name]}
      onValueChange={(value) => setTyped({ ...typed, [name]: value })}
    />
  );
  const fault = (text: string): ReactNode => (
    <span className="fault" role="alert">
      {text}
    </span>
  );
  const rule = t('rule', { length: MIN_PASSPHRASE_LENGTH });
  async function submit(): Promise<void> {
    setTried(true);
    if (!tooShort && !differs) await onSubmit(typed.passphrase, typed.current);
  }
  return (
    <SecretForm {...form} submit={submit}>
      {replacing && field('current', true)}
      {field('passphrase', !replacing, tried && tooShort ? fault(rule) : rule)}
      {field('again', false, tried && !tooShort && differs ? fault(t('differs')) : undefined)}
    </SecretForm>
  );
}
