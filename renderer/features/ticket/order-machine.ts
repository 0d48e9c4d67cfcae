import { assertEvent, assign, fromPromise, sendTo, setup, type ActorRefFrom } from 'xstate';
import { commandMachine, reasonOf, type RecoverOutcome } from '#renderer/lib/command-machine.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import type { CodeSent } from '#shared/contract/accounts.ts';
import type { BidQuote, LadderQuote, LadderReport, OrderReport, SaleQuote } from '#shared/contract/orders.ts';
import { Refusal, type Failure } from '#shared/failures/failure.ts';
import { otpMachine } from '../otp/otp-machine.ts';
import type { Terms } from './terms.ts';

export type Quote = BidQuote | SaleQuote | LadderQuote;
export type Placed = OrderReport | LadderReport;

/** A new order or a change to one, with its way to the marketplace. Each call rejects with a `Refusal`. */
export interface OrderRequest {
  readonly terms: Terms;
  /** With it, the order is priced afresh and put to the member. Only a change of expiry has none. */
  readonly quote?: (() => Promise<Quote>) | undefined;
  /** With it, a code confirms the order. It is sent only once the review is agreed to. */
  readonly sendCode?: (() => Promise<CodeSent>) | undefined;
  readonly send: (key: string, code?: string) => Promise<Placed>;
}

export interface OrderServices {
  readonly recoverOutcome: RecoverOutcome;
  readonly now: () => number;
}

interface Context extends OrderServices {
  readonly quote: Quote | null;
  readonly sent: CodeSent | null;
  readonly request: OrderRequest | null;
  /** The key of a code whose answer was lost. */
  readonly lostKey: string | null;
  readonly order: Placed | null;
  readonly failure: Failure | null;
}

type Event =
  | { type: 'SUBMIT'; request: OrderRequest }
  | { type: 'YES' }
  | { type: 'BACK' }
  | { type: 'ANSWERED'; order: Placed };

const blank = { request: null, quote: null, sent: null, lostKey: null, order: null, failure: null };

function requestOf({ request }: Context): OrderRequest {
  if (!request) throw new Error('An order went on before it was submitted');
  return request;
}

/** Takes a bid, an ask or a change from its form, through its review, to its receipt, one at a time. */
export const orderMachine = setup({
  types: {
    input: {} as OrderServices,
    context: {} as Context,
    events: {} as Event,
    tags: {} as 'settled',
    children: {} as { otp: 'otp' },
  },
  actors: {
    otp: otpMachine,
    command: commandMachine<Placed>(),
    quote: fromPromise<Quote | null, OrderRequest>(async ({ input }) => (await input.quote?.()) ?? null),
    sendCode: fromPromise<CodeSent | null, OrderRequest>(
      async ({ input }) => (await input.sendCode?.()) ?? null,
    ),
  },
  actions: {
    keepFailure: assign((_, { error }: { error: unknown }) => ({ failure: failureOf(error) })),
  },
  guards: {
    needsReview: ({ context }) => requestOf(context).quote !== undefined,
    needsCode: ({ context }) => requestOf(context).sendCode !== undefined,
  },
}).createMachine({
  id: 'order',
  context: ({ input }) => ({ ...input, ...blank }),
  initial: 'idle',
  states: {
    // Only this state hears SUBMIT, so a double click or a repeated Enter makes one order.
    idle: {
      tags: 'settled',
      initial: 'editing',
      states: { editing: {}, failed: {} },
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
    submitted: { always: [{ guard: 'needsReview', target: 'pricing' }, { target: 'sending' }] },
    pricing: {
      on: { BACK: 'idle' },
      invoke: {
        src: 'quote',
        input: ({ context }) => requestOf(context),
        onDone: { target: 'reviewing', actions: assign({ quote: ({ event }) => event.output }) },
        onError: { target: 'idle.failed', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    // Only this state hears YES, so a double click sends one code or one order.
    reviewing: {
      on: { YES: [{ guard: 'needsCode', target: 'sendingCode' }, { target: 'sending' }], BACK: 'idle' },
    },
    sendingCode: {
      on: { BACK: 'idle' },
      invoke: {
        src: 'sendCode',
        input: ({ context }) => requestOf(context),
        onDone: { target: 'code', actions: assign({ sent: ({ event }) => event.output }) },
        onError: { target: 'idle.failed', actions: { type: 'keepFailure', params: ({ event }) => event } },
      },
    },
    code: {
      on: {
        BACK: { actions: sendTo('otp', { type: 'CANCEL' }) },
        ANSWERED: { target: 'receipt', actions: assign({ order: ({ event }) => event.order }) },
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
            target: 'receipt',
            actions: assign({ order: ({ event }) => ('data' in event.output ? event.output.data : null) }),
          },
          { target: 'idle.failed', actions: assign({ failure: ({ event }) => reasonOf(event.output) }) },
        ],
      },
      initial: 'waiting',
      states: { waiting: {}, unknown: {} },
    },
    receipt: { tags: 'settled', on: { BACK: 'idle' } },
  },
});

export type OrderActor = ActorRefFrom<typeof orderMachine>;
