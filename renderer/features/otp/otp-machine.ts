import { assign, fromPromise, setup, type ActorRefFrom } from 'xstate';
import { failureOf } from '#renderer/lib/failures.ts';
import type { CodeSent } from '#shared/contract/accounts.ts';
import { isRefusal, type Failure } from '#shared/failures/failure.ts';
import * as field from '#shared/rules/fields.ts';
import { ruleText } from '#shared/rules/messages.ts';
import type { Text } from '#shared/text.ts';

/** What a flow gives the machine once it has had a code sent. */
export interface OtpInput {
  readonly sent: CodeSent;
  /** Rejects with a `Refusal`. The key is new for each code submitted. */
  readonly verify: (code: string, key: string) => Promise<unknown>;
  readonly resend: () => Promise<CodeSent>;
  /** The marketplace's clock. */
  readonly now: () => number;
  /** When the thing to be confirmed lapses, if it does. */
  readonly deadline?: number;
  /** Shown from the start. */
  readonly fault?: Text | null;
}

export type OtpOutcome =
  | { readonly kind: 'verified' | 'cancelled' | 'expired' }
  /** Another code would not help. After `outcome_unknown`, recover the key's outcome. */
  | { readonly kind: 'failed'; readonly failure: Failure; readonly key: string };

interface Context extends OtpInput {
  readonly code: string;
  readonly key: string;
  readonly resent: boolean;
  readonly cancelling: boolean;
  readonly outcome: OtpOutcome;
}

type Event = { type: 'TYPE'; text: string } | { type: 'SUBMIT' } | { type: 'RESEND' } | { type: 'CANCEL' };

function canRetry(error: unknown): boolean {
  return isRefusal(
    error,
    'code_wrong',
    'code_used',
    'code_expired',
    'code_exhausted',
    'throttled',
    'offline',
  );
}

/** The code in what was typed or pasted, be it `123 456` or a whole message. */
function digitsOf(text: string): string {
  const plain = text.normalize('NFKC');
  return /(?<!\d)\d{6}(?!\d)/.exec(plain)?.[0] ?? plain.replaceAll(/\D/g, '').slice(0, field.CODE_LENGTH);
}

function faultOf(code: string): Text | null {
  const issue = field.code.safeParse(code).error?.issues[0];
  return issue ? ruleText(issue.message) : null;
}

/** Asks for a 6-digit code. Any flow invokes it as a child, and shows it with `OtpDialog`. */
export const otpMachine = setup({
  types: { input: {} as OtpInput, context: {} as Context, events: {} as Event, output: {} as OtpOutcome },
  actors: {
    verify: fromPromise<unknown, Context>(({ input }) => input.verify(input.code, input.key)),
    resend: fromPromise<CodeSent, Context>(({ input }) => input.resend()),
  },
  actions: {
    end: assign((_, outcome: OtpOutcome) => ({ outcome })),
    showFailure: assign((_, { error }: { error: unknown }) => ({ fault: failureOf(error).error })),
  },
  guards: {
    complete: ({ context }) => faultOf(context.code) === null,
    mayResend: ({ context }) => context.now() >= context.sent.resend_at,
    cancelling: ({ context }) => context.cancelling,
    hasDeadline: ({ context }) => context.deadline !== undefined,
  },
  delays: { untilDeadline: ({ context }) => Math.max(0, (context.deadline ?? 0) - context.now()) },
}).createMachine({
  id: 'otp',
  context: ({ input }) => ({
    ...input,
    code: '',
    key: '',
    resent: false,
    cancelling: false,
    outcome: { kind: 'cancelled' },
  }),
  initial: 'entering',
  // A code on its way may succeed, so cancelling and expiry both wait for its answer.
  on: { CANCEL: { actions: assign({ cancelling: true }) } },
  states: {
    entering: {
      always: { guard: 'cancelling', target: 'ended' },
      after: {
        untilDeadline: {
          guard: 'hasDeadline',
          target: 'ended',
          actions: { type: 'end', params: { kind: 'expired' } },
        },
      },
      on: {
        TYPE: { actions: assign({ code: ({ event }) => digitsOf(event.text), fault: null }) },
        SUBMIT: [
          { guard: 'complete', target: 'verifying' },
          { actions: assign({ fault: ({ context }) => faultOf(context.code) }) },
        ],
        RESEND: { guard: 'mayResend', target: 'resending' },
      },
    },
    verifying: {
      entry: assign({ key: () => crypto.randomUUID(), fault: null, resent: false }),
      invoke: {
        src: 'verify',
        input: ({ context }) => context,
        onDone: { target: 'ended', actions: { type: 'end', params: { kind: 'verified' } } },
        onError: [
          {
            guard: ({ event }) => canRetry(event.error),
            target: 'entering',
            actions: { type: 'showFailure', params: ({ event }) => event },
          },
          {
            target: 'ended',
            actions: {
              type: 'end',
              params: ({ context, event }) => ({
                kind: 'failed',
                failure: failureOf(event.error),
                key: context.key,
              }),
            },
          },
        ],
      },
    },
    resending: {
      entry: assign({ fault: null, resent: false }),
      invoke: {
        src: 'resend',
        input: ({ context }) => context,
        onDone: {
          target: 'entering',
          actions: assign({ sent: ({ event }) => event.output, code: '', resent: true }),
        },
        onError: { target: 'entering', actions: { type: 'showFailure', params: ({ event }) => event } },
      },
    },
    ended: { type: 'final' },
  },
  output: ({ context }) => context.outcome,
});

export type OtpActor = ActorRefFrom<typeof otpMachine>;
