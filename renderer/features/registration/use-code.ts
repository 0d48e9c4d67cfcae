import { useActorRef } from '@xstate/react';
import { marketNow } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import type { CodeSent } from '#shared/contract/accounts.ts';
import { otpMachine, type OtpActor, type OtpInput, type OtpOutcome } from '../otp/otp-machine.ts';

/** A code that went out some time ago, if at all: another can be asked for at once. */
export function sentEarlier(to: string): CodeSent {
  return { sent_to: to, code_expires_at: 0, resend_at: 0 };
}

/** Asks for a code outside any larger flow. A failure that ends it is shown. */
export function useCode(input: Omit<OtpInput, 'now'>, onEnd: (kind: OtpOutcome['kind']) => void): OtpActor {
  return useActorRef(otpMachine, { input: { ...input, now: marketNow } }, ({ output }) => {
    if (output?.kind === 'failed') toast(output.failure.error, 'danger');
    if (output) onEnd(output.kind);
  });
}
