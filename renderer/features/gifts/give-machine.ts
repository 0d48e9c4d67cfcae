import { assign, emit, fromPromise, setup, type ActorRefFrom } from 'xstate';
import type { RecoverOutcome } from '#renderer/lib/command-machine.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import type { CodeSent } from '#shared/contract/accounts.ts';
import type { GiftOrder } from '#shared/contract/gifts.ts';
import { failure, type Failure } from '#shared/failures/failure.ts';
import { SECOND_MS } from '#shared/time.ts';
import { otpMachine } from '../otp/otp-machine.ts';

/** The machine's way to the marketplace. Each call rejects with a `Refusal`. */
export interface GiveServices {
  readonly request: (order: GiftOrder) => Promise<CodeSent>;
  readonly give: (order: GiftOrder, code: string, key: string) => Promise<unknown>;
  readonly recoverOutcome: RecoverOutcome;
  readonly now: () => number;
}

interface Context {
  readonly services: GiveServices;
  readonly order: GiftOrder | null;
  readonly sent: CodeSent | null;
  /** That of the try whose answer was lost. */
  readonly key: string;
  readonly failure: Failure | null;
}

type Event = { type: 'OPEN' | 'CLOSE' } | { type: 'SUBMIT'; order: GiftOrder };

function known<T>(value: T | null): T {
  if (value === null) throw new Error('The gift skipped a step');
  return value;
}

const blank = { order: null, sent: null, key: '', failure: null };

/** A gift: the form, then its code, which travels with the one command that holds the parts. */
export const giveMachine = setup({
  types: {
    input: {} as GiveServices,
    context: {} as Context,
    events: {} as Event,
    emitted: {} as { type: 'offered' } | { type: 'stopped'; failure: Failure },
    children: {} as { otp: 'otp' },
    tags: {} as 'unknown',
  },
  actors: {
    otp: otpMachine,
    request: fromPromise<CodeSent, Context>(({ input }) => input.services.request(known(input.order))),
    happened: fromPromise<boolean, Context>(
      async ({ input }) => (await input.services.recoverOutcome(input.key)).outcome === 'done',
    ),
  },
  actions: { keep: assign((_, cause: Failure) => ({ failure: cause })) },
  guards: { answerLost: ({ context }) => context.failure?.code === 'outcome_unknown' },
  delays: { beforeAskingAgain: 2 * SECOND_MS },
}).createMachine({
  id: 'give',
  context: ({ input }) => ({ ...blank, services: input }),
  initial: 'closed',
  states: {
    closed: { entry: assign(blank), on: { OPEN: 'editing' } },
    editing: {
      // Only this state hears SUBMIT, so a double click sends one code.
      on: {
        SUBMIT: {
          target: 'requesting',
          actions: assign({ order: ({ event }) => event.order, failure: null }),
        },
        CLOSE: 'closed',
      },
    },
    requesting: {
      on: { CLOSE: 'closed' },
      invoke: {
        src: 'request',
        input: ({ context }) => context,
        onDone: { target: 'verifying', actions: assign({ sent: ({ event }) => event.output }) },
        onError: {
          target: 'editing',
          actions: { type: 'keep', params: ({ event }) => failureOf(event.error) },
        },
      },
    },
    /** Only its child can end it, since a code on its way may succeed. */
    verifying: {
      invoke: {
        id: 'otp',
        src: 'otp',
        input: ({ context: { services, sent, order } }) => ({
          sent: known(sent),
          now: services.now,
          verify: (code: string, key: string) => services.give(known(order), code, key),
          resend: () => services.request(known(order)),
        }),
        onDone: [
          { guard: ({ event }) => event.output.kind === 'verified', target: 'offered' },
          {
            guard: ({ event }) => event.output.kind === 'failed',
            target: 'refused',
            actions: assign(({ event: { output } }) =>
              output.kind === 'failed' ? { failure: output.failure, key: output.key } : {},
            ),
          },
          { target: 'editing' },
        ],
      },
    },
    refused: {
      always: [
        { guard: 'answerLost', target: 'asking' },
        {
          target: 'editing',
          actions: emit(({ context }) => ({ type: 'stopped' as const, failure: known(context.failure) })),
        },
      ],
    },
    asking: {
      tags: 'unknown',
      invoke: {
        src: 'happened',
        input: ({ context }) => context,
        onDone: [
          { guard: ({ event }) => event.output, target: 'offered' },
          { target: 'refused', actions: { type: 'keep', params: failure('key_voided') } },
        ],
        onError: 'waiting',
      },
    },
    waiting: { tags: 'unknown', after: { beforeAskingAgain: 'asking' } },
    offered: { entry: emit({ type: 'offered' }), on: { CLOSE: 'closed' } },
  },
});

export type GiveActor = ActorRefFrom<typeof giveMachine>;
