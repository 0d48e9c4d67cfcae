import { useMutation } from '@tanstack/react-query';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { showFieldFaults } from '#renderer/components/fields.tsx';
import { api } from '#renderer/lib/bridge.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import { terminalState } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import type { Input } from '#shared/contract/routes.ts';

type Registration = Input<'account.register'>;

/** Sends a form to open an account in the window's language, and puts each refusal where it can be mended. */
export function useRegister<Values extends FieldValues, Output extends Registration>(
  form: UseFormReturn<Values, unknown, Output>,
  onSuccess?: () => void,
): { submit: ReturnType<typeof form.handleSubmit>; busy: boolean } {
  const { mutate, isPending, isSuccess } = useMutation({
    mutationFn: (values: Registration) =>
      api('account.register', { ...values, lang: terminalState().preferences.language }),
    onSuccess: () => onSuccess?.(),
    onError(error) {
      const failure = failureOf(error);
      const taken = failure.code === 'email_taken' && { fields: { email: failure.error } };
      if (!showFieldFaults(form, { ...failure, ...taken }) || taken) toastFailure(error);
    },
    // So that the password does not stay in the cache.
    gcTime: 0,
  });
  return { submit: form.handleSubmit((values) => mutate(values)), busy: isPending || isSuccess };
}
