import { useActorRef } from '@xstate/react';
import { useState, type ReactNode } from 'react';
import { marketNow } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import type { CodeSent } from '#shared/contract/accounts.ts';
import { OtpDialog } from './otp-dialog.tsx';
import { otpMachine, type OtpActor, type OtpInput, type OtpOutcome } from './otp-machine.ts';

type CodeRequest = Omit<OtpInput, 'now'>;

/** A code that went out some time ago, if at all: another can be asked for at once. */
export function sentEarlier(to: string): CodeSent {
  return { sent_to: to, code_expires_at: 0, resend_at: 0 };
}

/** Asks for a code outside any larger flow. A failure that ends it is shown. */
export function useCode(input: CodeRequest, onEnd: (kind: OtpOutcome['kind']) => void): OtpActor {
  return useActorRef(otpMachine, { input: { ...input, now: marketNow } }, ({ output }) => {
    if (output?.kind === 'failed') toast(output.failure.error, 'danger');
    if (output) onEnd(output.kind);
  });
}

function Prompt({ input, onEnd }: { input: CodeRequest; onEnd: () => void }): ReactNode {
  return <OtpDialog actor={useCode(input, onEnd)} />;
}

interface Steps {
  readonly send: () => Promise<{ data: CodeSent }>;
  readonly verify: (code: string) => Promise<void>;
}

/** `ask` has a code sent, and rejects if it could not be; `dialog` then asks for it. */
export function useCodePrompt(): { ask: (steps: Steps) => Promise<void>; dialog: ReactNode } {
  const [input, setInput] = useState<CodeRequest | null>(null);

  async function ask({ send, verify }: Steps): Promise<void> {
    const resend = async (): Promise<CodeSent> => (await send()).data;
    setInput({ sent: await resend(), resend, verify });
  }

  return { ask, dialog: input && <Prompt input={input} onEnd={() => setInput(null)} /> };
}
