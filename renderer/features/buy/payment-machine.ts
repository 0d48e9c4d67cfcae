import { assign, fromPromise, raise, setup, type ActorRefFrom } from 'xstate';
import { failureOf } from '#renderer/lib/failures.ts';
import type { Failure } from '#shared/failures/failure.ts';
import type { OperationOutput } from '#shared/ipc/operations.ts';
import type { PaymentEnding, PaymentNews } from '#shared/ipc/payments.ts';
import type { Text } from '#shared/text.ts';

export const POLL_MS = 1500;

type Opened = OperationOutput<'payment.open'>;

/** One reservation's way to its payment page and to the marketplace. */
export interface PaymentServices {
  readonly open: () => Promise<Opened>;
  readonly close: () => void;
  readonly check: () => Promise<PaymentNews>;
  readonly cancel: (key: string) => Promise<unknown>;
  /** Hands the payment to the main process, which will say how it ends. */
  readonly leave: () => void;
}

export interface PaymentOutcome {
  readonly ending: PaymentEnding | 'left';
  /** The provider's or the marketplace's words. */
  readonly reason: Text | null;
}

interface Context extends PaymentOutcome {
  readonly services: PaymentServices;
  /** When last heard of, the payment was with the provider, which may still collect it. */
  readonly pending: boolean;
  /** Why the page could not be opened, or the purchase cancelled. */
  readonly failure: Failure | null;
  /** Why the last question to the marketplace went unanswered. */
  readonly silence: Failure | null;
}

type Event =
  | { type: 'REOPEN' | 'CANCEL' | 'LEAVE' }
  | { type: 'ASK' | 'SILENCE' | 'ENDED' | 'WAITING' | 'DECLINED' | 'PENDING' };

const heard = { waiting: 'WAITING', declined: 'DECLINED', pending: 'PENDING' } as const;

function endingOf(ending: PaymentEnding, wasPending: boolean): PaymentEnding {
  return wasPending && (ending === 'expired' || ending === 'cancelled') ? 'late' : ending;
}

/** Where the marketplace's answer leads once no payment page is open. */
const withoutPage = { WAITING: 'closed', DECLINED: 'closed' } as const;

/** A card or PayPal payment. Only the marketplace's word ends it: never a closed window, a cancel or a timer. */
export const paymentMachine = setup({
  types: {
    input: {} as PaymentServices,
    context: {} as Context,
    events: {} as Event,
    output: {} as PaymentOutcome,
  },
  actors: {
    open: fromPromise<Opened, Context>(({ input }) => input.services.open()),
    check: fromPromise<PaymentNews, Context>(({ input }) => input.services.check()),
    cancel: fromPromise<unknown, Context>(({ input }) => input.services.cancel(crypto.randomUUID())),
  },
  actions: {
    closePage: ({ context }) => context.services.close(),
    handOver: ({ context }) => context.services.leave(),
    giveUp: ({ context: { services } }) => {
      // If this fails the reservation lapses by itself, and the main process says so.
      services.cancel(crypto.randomUUID()).then(services.leave, services.leave);
    },
    keepFailure: assign((_, { error }: { error: unknown }) => ({ failure: failureOf(error) })),
    clearFailure: assign({ failure: null }),
  },
}).createMachine({
  id: 'payment',
  context: ({ input }) => ({
    services: input,
    ending: 'left',
    reason: null,
    pending: false,
    failure: null,
    silence: null,
  }),
  output: ({ context: { ending, reason } }) => ({ ending, reason }),
  initial: 'active',
  states: {
    active: {
      type: 'parallel',
      on: { ENDED: 'ended', LEAVE: { target: 'ended', actions: 'handOver' } },
      states: {
        poll: {
          initial: 'resting',
          // An answer still on its way is older than what prompted this question, so it is dropped.
          on: { ASK: '.asking' },
          states: {
            resting: { after: { [POLL_MS]: 'asking' } },
            asking: {
              invoke: {
                src: 'check',
                input: ({ context }) => context,
                onDone: {
                  target: 'resting',
                  actions: [
                    assign(({ context, event: { output } }) => ({
                      reason: output.reason,
                      silence: null,
                      pending: output.standing === 'pending',
                      ...(output.ended && { ending: endingOf(output.standing, context.pending) }),
                    })),
                    raise(({ event: { output } }) => ({
                      type: output.ended ? 'ENDED' : heard[output.standing],
                    })),
                  ],
                },
                onError: {
                  target: 'resting',
                  actions: [
                    assign({ silence: ({ event }) => failureOf(event.error) }),
                    raise({ type: 'SILENCE' }),
                  ],
                },
              },
            },
          },
        },
        step: {
          initial: 'open',
          states: {
            open: {
              entry: 'clearFailure',
              exit: 'closePage',
              invoke: {
                src: 'open',
                input: ({ context }) => context,
                onDone: { guard: ({ event }) => event.output === 'closed', target: 'checking' },
                onError: {
                  target: 'checking',
                  actions: { type: 'keepFailure', params: ({ event }) => event },
                },
              },
              on: { REOPEN: { target: 'open', reenter: true }, CANCEL: 'cancelling', PENDING: 'pending' },
              initial: 'waiting',
              states: {
                waiting: { on: { DECLINED: 'declined' } },
                /** The page stays open for another try. */
                declined: { on: { WAITING: 'waiting' } },
              },
            },
            /** The member may have paid just before, so nothing is said until the marketplace has been asked. */
            checking: {
              entry: raise({ type: 'ASK' }),
              on: { ...withoutPage, PENDING: 'pending', SILENCE: 'unknown' },
            },
            closed: {
              on: {
                REOPEN: 'open',
                CANCEL: 'cancelling',
                PENDING: 'pending',
                LEAVE: { target: '#payment.ended', actions: 'giveUp' },
              },
            },
            pending: { on: { ...withoutPage, CANCEL: 'cancelling' } },
            unknown: { on: { ...withoutPage, PENDING: 'pending' } },
            cancelling: {
              entry: 'clearFailure',
              invoke: {
                src: 'cancel',
                input: ({ context }) => context,
                onDone: 'checking',
                onError: {
                  target: 'checking',
                  actions: { type: 'keepFailure', params: ({ event }) => event },
                },
              },
            },
          },
        },
      },
    },
    ended: { type: 'final' },
  },
});

export type PaymentActor = ActorRefFrom<typeof paymentMachine>;
