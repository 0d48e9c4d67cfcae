import { useEffect, useState, type ReactNode } from 'react';
import { createActor } from 'xstate';
import { marketNow } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import type { CodeSent } from '#shared/contract/accounts.ts';
import { OtpDialog } from '../otp/index.ts';
import { otpMachine, type OtpActor } from '../otp/otp-machine.ts';

interface Steps {
  readonly send: () => Promise<{ data: CodeSent }>;
  readonly verify: (code: string) => Promise<void>;
}

/** `ask` has a code sent, and rejects if it could not be; `dialog` then asks for it. */
export function useCodePrompt(): { ask: (steps: Steps) => Promise<void>; dialog: ReactNode } {
  const [actor, setActor] = useState<OtpActor | null>(null);
  useEffect(() => () => actor?.stop(), [actor]);

  async function ask({ send, verify }: Steps): Promise<void> {
    const resend = async (): Promise<CodeSent> => (await send()).data;
    const prompt = createActor(otpMachine, {
      input: { sent: await resend(), resend, verify, now: marketNow },
    });
    prompt.subscribe(({ output }) => {
      if (output) setActor(null);
      if (output?.kind === 'failed') toast(output.failure.error, 'danger');
    });
    setActor(prompt.start());
  }

  return { ask, dialog: actor && <OtpDialog actor={actor} /> };
}
