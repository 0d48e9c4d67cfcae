import { assertEvent, assign, fromPromise, sendTo, setup, type ActorRefFrom } from 'xstate';
import { commandMachine, type RecoverOutcome } from '#renderer/lib/command-machine.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import { isFar } from '#renderer/lib/far-price.ts';
import type { CodeSent } from '#shared/contract/accounts.ts';
import type { BidQuote, Order, SaleQuote } from '#shared/contract/orders.ts';
import { Refusal, type Failure } from '#shared/failures/failure.ts';
import type { Money } from '#shared/money/money.ts';
import { otpMachine } from '../otp/otp-machine.ts';
import { reasonOf } from '../sell/sell-machine.ts';
import type { Terms } from './terms.ts';

export type Quote = BidQuote | SaleQuote;

/** A new order or a change to one, with its way to the marketplace. Each call rejects with a `Refusal`. */
export interface OrderRequest {
  readonly terms: Terms;
  /** What its price is judged against. Null when the price does not change. */
  readonly last: Money | null;
  /** With it, the order is priced afresh and put to the member. */
  readonly quote?: () => Promise<Quote>;
  /** With it, a code confirms the order. */
  readonly sendCode?: (() => Promise<CodeSent>) | undefined;
  readonly send: (key: string, code?: string) => Promise<Order>;
}

export interface OrderServices {
  readonly recoverOutcome: RecoverOutcome;
  readonly now: () => number;
}

interface Review {
  readonly quote: Quote | null;
  readonly sent: CodeSent | null;
}

interface Context extends OrderServices, Review {
  readonly request: OrderRequest | null;
  /** The key of a code whose answer was lost. */
  readonly lostKey: string | null;
  readonly order: Order | null;
  readonly failure: Failure | null;
}

type Event =
  | { type: 'SUBMIT'; request: OrderRequest }
  | { type: 'YES' }
  | { type: 'BACK' }
  | { type: 'ANSWERED'; order: Order };

const blank = { request: null, quote: null, sent: null, lostKey: null, order: null, failure: null };

function requestOf({ request }: Context): OrderRequest {
  if (!request) throw new Error('An order went on before it was submitted');
  return request;
}

/** Takes a bid, an ask or a change from its form to the book, one at a time. */
export const orderMachine = setup({
  types: {
    input: {} as OrderServices,
    context: {} as Context,
    events: {} as Event,
    children: {} as { otp: 'otp' },
  },
  actors: {
    otp: otpMachine,
    command: commandMachine<Order>(),
    review: fromPromise<Review, OrderRequest>(async ({ input }) => ({
      quote: (await input.quote?.()) ?? null,
      sent: (await input.sendCode?.()) ?? null,
    })),
  },
  guards: {
    far({ context }) {
      const { terms, last } = requestOf(context);
      return last !== null && isFar(terms.price, last);
    },
  },
}).createMachine({
  id: 'order',
  context: ({ input }) => ({ ...input, ...blank }),
  initial: 'idle',
  states: {
    // Only this state hears SUBMIT, so a double click or a repeated Enter makes one order.
    idle: {
      initial: 'editing',
      states: { editing: {}, placed: {}, failed: {} },
      on: {
        BACK: { target: '.editing', actions: assign(blank) },
        SUBMIT: {
          target: 'submitted',
          actions: assign(({ event }) => {
            assertEvent(event, 'SUBMIT');
            return { ...blank, request: event.request };
          }),
        },
      },
    },
    submitted: { always: [{ guard: 'far', target: 'warning' }, { target: 'pricing' }] },
    warning: { on: { YES: 'pricing', BACK: 'idle' } },
    pricing: {
      on: { BACK: 'idle' },
      invoke: {
        src: 'review',
        input: ({ context }) => requestOf(context),
        onDone: { target: 'priced', actions: assign(({ event }) => event.output) },
        onError: {
          target: 'idle.failed',
          actions: assign({ failure: ({ event }) => failureOf(event.error) }),
        },
      },
    },
    priced: {
      always: [
        { guard: ({ context }) => context.sent !== null, target: 'code' },
        { guard: ({ context }) => context.quote !== null, target: 'confirming' },
        { target: 'sending' },
      ],
    },
    confirming: { on: { YES: 'sending', BACK: 'idle' } },
    code: {
      on: {
        BACK: { actions: sendTo('otp', { type: 'CANCEL' }) },
        ANSWERED: { target: 'idle.placed', actions: assign({ order: ({ event }) => event.order }) },
      },
      invoke: {
        id: 'otp',
        src: 'otp',
        input: ({ context, self }) => {
          const { sent, now } = context;
          const { send, sendCode } = requestOf(context);
          if (!sent || !sendCode) throw new Error('A code was asked for before it was sent');
          return {
            sent,
            now,
            resend: sendCode,
            verify: async (code, key) => self.send({ type: 'ANSWERED', order: await send(key, code) }),
          };
        },
        onDone: {
          target: 'unconfirmed',
          actions: assign(({ event: { output } }) => {
            if (output.kind !== 'failed') return {};
            return output.failure.code === 'outcome_unknown'
              ? { lostKey: output.key }
              : { failure: output.failure };
          }),
        },
      },
    },
    unconfirmed: {
      always: [
        { guard: ({ context }) => context.lostKey !== null, target: 'sending.unknown' },
        { guard: ({ context }) => context.failure !== null, target: 'idle.failed' },
        { target: 'idle' },
      ],
    },
    // What has been sent is followed to its end, whether or not anyone is looking.
    sending: {
      invoke: {
        src: 'command',
        // A command that went with its code is not sent again: only its key is asked about.
        input: ({ context, context: { lostKey, recoverOutcome } }) =>
          lostKey === null
            ? { send: requestOf(context).send, recoverOutcome }
            : {
                send: () => Promise.reject(new Refusal('outcome_unknown')),
                recoverOutcome: () => recoverOutcome(lostKey),
              },
        onSnapshot: { guard: ({ event }) => event.snapshot.hasTag('unknown'), target: '.unknown' },
        onDone: [
          {
            guard: ({ event }) => event.output.kind === 'done',
            target: 'idle.placed',
            actions: assign({ order: ({ event }) => ('data' in event.output ? event.output.data : null) }),
          },
          { target: 'idle.failed', actions: assign({ failure: ({ event }) => reasonOf(event.output) }) },
        ],
      },
      initial: 'waiting',
      states: { waiting: {}, unknown: {} },
    },
  },
});

export type OrderActor = ActorRefFrom<typeof orderMachine>;
