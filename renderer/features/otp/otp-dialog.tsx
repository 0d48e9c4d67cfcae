import './otp-dialog.css';
import { Button } from '@blueprintjs/core';
import { LockIcon } from '@blueprintjs/icons';
import { useSelector } from '@xstate/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '#renderer/components/fields.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { formatCountdown } from '#renderer/lib/format.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { useSecondsUntil } from '#renderer/lib/use-seconds-until.ts';
import type { CodeSent } from '#shared/contract/accounts.ts';
import { NewestMessage } from '../practice/index.ts';
import type { OtpActor } from './otp-machine.ts';

interface Props {
  readonly actor: OtpActor;
  readonly confirmText?: string;
  readonly cancelText?: string;
  /** What the code will confirm. */
  readonly children?: ReactNode;
}

function sourceOf({
  sent_to,
  authenticator,
}: CodeSent): 'sentByMail' | 'sentByPhone' | 'phoneOrApp' | 'fromApp' {
  if (authenticator) return sent_to ? 'phoneOrApp' : 'fromApp';
  return sent_to.includes('@') ? 'sentByMail' : 'sentByPhone';
}

export function OtpDialog({ children, ...form }: Props): ReactNode {
  const { t } = useTranslation('otp');
  const sent = useSelector(form.actor, ({ context }) => context.sent);
  const practice = useTerminal(({ marketplace }) => marketplace?.practice);
  const cancel = (): void => form.actor.send({ type: 'CANCEL' });
  return (
    <Modal title={t('title')} icon={<LockIcon />} onClose={cancel} enforceFocus={!practice}>
      <p className="muted">{t(sourceOf(sent), { to: sent.sent_to })}</p>
      {children}
      <OtpForm {...form} />
    </Modal>
  );
}

/** The code's input and buttons, for a dialog or a page. */
export function OtpForm({ actor, confirmText, cancelText }: Omit<Props, 'children'>): ReactNode {
  const { t } = useTranslation(['otp', 'common']);
  const state = useSelector(actor, (snapshot) => snapshot);
  const { sent, code, fault, resent } = state.context;
  // With only an app, nothing is sent: asking again renews the time and the tries.
  const again = sent.sent_to ? 'resend' : 'restart';
  const wait = useSecondsUntil(sent.resend_at);
  const input = useRef<HTMLInputElement>(null);
  const busy = !state.matches('entering');
  const cancel = (): void => actor.send({ type: 'CANCEL' });

  const resend = (
    <Button
      className="otp-resend figure"
      variant="minimal"
      text={wait > 0 ? t(`${again}In`, { wait: formatCountdown(wait) }) : t(again)}
      disabled={busy || wait > 0}
      onClick={() => actor.send({ type: 'RESEND' })}
    />
  );

  // After a wrong code or a new one, typing starts afresh.
  useEffect(() => {
    if (fault || resent) input.current?.select();
  }, [fault, resent]);

  return (
    <>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          actor.send({ type: 'SUBMIT' });
        }}
      >
        <Field
          label={t('code')}
          fault={fault}
          value={code}
          onValueChange={(text) => actor.send({ type: 'TYPE', text })}
          inputRef={input}
          inputClassName="otp-code"
          inputMode="numeric"
          autoComplete="one-time-code"
          autoFocus
          readOnly={busy}
        />
        {resent && <p role="status">{t(sent.sent_to ? 'resent' : 'restarted')}</p>}
        {/* A button that names its action and amount needs the whole row. */}
        {confirmText && resend}
        <div className="modal-actions">
          {!confirmText && resend}
          <Button text={cancelText ?? t('common:cancel')} disabled={busy} onClick={cancel} />
          <Button
            type="submit"
            intent="primary"
            text={confirmText ?? t('confirm')}
            loading={state.matches('verifying')}
          />
        </div>
      </form>
      {sent.sent_to && <NewestMessage sentTo={sent.sent_to} />}
    </>
  );
}
