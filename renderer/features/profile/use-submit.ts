import { useState, type FormEventHandler } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { showFailure } from '#renderer/components/fields.tsx';

/** Refusals that are about one field, and so show under it. */
const fieldOf: Partial<Record<string, string>> = {
  wrong_password: 'password',
  email_taken: 'email',
  email_unchanged: 'email',
  phone_unchanged: 'number',
};

/** Sends a valid form, once at a time. What was typed stays when it is refused. */
export function useSubmit<Values extends FieldValues, Output>(
  form: UseFormReturn<Values, unknown, Output>,
  send: (values: Output) => Promise<void>,
): { onSubmit: FormEventHandler; busy: boolean } {
  const [busy, setBusy] = useState(false);
  const submit = form.handleSubmit(async (values) => {
    if (busy) return;
    setBusy(true);
    try {
      await send(values);
    } catch (error) {
      showFailure(form, error, fieldOf);
    }
    setBusy(false);
  });
  return { onSubmit: (event) => void submit(event), busy };
}
