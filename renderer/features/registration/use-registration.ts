import { useMutation } from '@tanstack/react-query';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { showFailure } from '#renderer/components/fields.tsx';
import { api } from '#renderer/lib/bridge.ts';
import { terminalState } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import type { Input } from '#shared/contract/routes.ts';
import { isRefusal } from '#shared/failures/failure.ts';

type Registration = Input<'account.register'>;

/** Sends a form to open an account in the window's language, and puts each refusal where it can be mended. */
export function useRegistration<Values extends FieldValues, Output extends Registration>(
  form: UseFormReturn<Values, unknown, Output>,
  onSuccess?: () => void,
): { submit: ReturnType<typeof form.handleSubmit>; busy: boolean } {
  const { mutate, isPending, isSuccess } = useMutation({
    mutationFn: (values: Registration) =>
      api('account.register', { ...values, lang: terminalState().preferences.language }),
    onSuccess: () => onSuccess?.(),
    onError(error) {
      showFailure(form, error, { email_taken: 'email' });
      // That field may have scrolled out of view.
      if (isRefusal(error, 'email_taken')) toastFailure(error);
    },
    // So that the password does not stay in the cache.
    gcTime: 0,
  });
  return { submit: form.handleSubmit((values) => mutate(values)), busy: isPending || isSuccess };
}
