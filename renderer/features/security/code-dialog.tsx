import { Button } from '@blueprintjs/core';
import { ShieldIcon } from '@blueprintjs/icons';
import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { FormField, showFailure } from '#renderer/components/fields.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { PasswordField } from '#renderer/components/password-field.tsx';
import * as field from '#shared/rules/fields.ts';
import { secondFactor } from '#shared/rules/second-factor.ts';

export type Asked = 'password' | 'second_factor';
export type Given = Partial<Record<Asked, string>>;

const rules = { password: field.password, second_factor: secondFactor };

/** Refusals that are about one field, and so show under it. */
const fieldOf: Partial<Record<string, Asked>> = {
  wrong_password: 'password',
  code_wrong: 'second_factor',
  code_used: 'second_factor',
  recovery_code_wrong: 'second_factor',
};

interface Props {
  readonly title: string;
  readonly lead: string;
  readonly action: string;
  readonly asks: readonly Asked[];
  /** If it rejects, the dialog says why and stays. */
  readonly send: (given: Given) => Promise<void>;
  readonly onCancel: () => void;
}

/** Asks for the password, the second factor, or both. */
export function CodeDialog({ title, lead, action, asks, send, onCancel }: Props): ReactNode {
  const { t } = useTranslation(['security', 'common']);
  const form = useForm<Given>({
    resolver: zodResolver(z.object(Object.fromEntries(asks.map((name) => [name, rules[name]])))),
    defaultValues: Object.fromEntries(asks.map((name) => [name, ''])),
  });
  const busy = form.formState.isSubmitting;
  const submit = form.handleSubmit((given) =>
    send(given).catch((error: unknown) => showFailure(form, error, fieldOf)),
  );
  // A code on its way may succeed, so its answer is waited for.
  const cancel = (): void => (busy ? undefined : onCancel());
  return (
    <Modal title={title} icon={<ShieldIcon />} onClose={cancel}>
      <p className="muted">{lead}</p>
      <form
        className="stack"
        noValidate
        onSubmit={(event) => {
          // The dialog may have been opened from another form.
          event.stopPropagation();
          event.preventDefault();
          if (!busy) void submit(event);
        }}
      >
        {asks.includes('password') && (
          <PasswordField control={form.control} name="password" label={t('password')} autoFocus />
        )}
        {asks.includes('second_factor') && (
          <FormField
            control={form.control}
            name="second_factor"
            label={t('code')}
            hint={t('codeHint')}
            autoComplete="one-time-code"
            spellCheck={false}
            autoFocus={!asks.includes('password')}
          />
        )}
        <div className="modal-actions">
          <Button text={t('common:cancel')} disabled={busy} onClick={cancel} />
          <Button type="submit" intent="primary" text={action} loading={busy} />
        </div>
      </form>
    </Modal>
  );
}
