import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { api } from '#renderer/lib/bridge.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import { passwordRoutes } from '#shared/contract/passwords.ts';

/** Asks for a reset link to be mailed to an address, and says how that went. */
export function useResetRequest(): UseMutationResult<unknown, unknown, string> {
  return useMutation({
    mutationFn: (email: string): Promise<unknown> => api('password.forgot', { email }),
    onSuccess: () => toast(passwordRoutes['password.forgot'].message),
    onError: toastFailure,
  });
}
