import { assertEvent, assign, fromPromise, setup, type ActorRefFrom } from 'xstate';
import { commandMachine, type CommandOutcome, type RecoverOutcome } from '#renderer/lib/command-machine.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import type { Order, SaleOrder, SaleQuote } from '#shared/contract/orders.ts';
import { majorUnits } from '#shared/contract/wire.ts';
import { failure, type Failure } from '#shared/failures/failure.ts';
import { SECOND_MS } from '#shared/time.ts';

/** The machine's way to the marketplace. Each call rejects with a `Refusal`. */
export interface SellServices {
  readonly quote: (order: SaleOrder) => Promise<SaleQuote>;
  readonly sell: (order: SaleOrder, key: string) => Promise<Order>;
  readonly recoverOutcome: RecoverOutcome;
}

interface Context {
  readonly services: SellServices;
  readonly quote: SaleQuote | null;
  readonly listing: Order | null;
  readonly failure: Failure | null;
}

type Event = { type: 'SELL'; order: SaleOrder } | { type: 'YES' } | { type: 'NO' } | { type: 'CLOSE' };

/** The price is always named, so a reference price that moves after the confirmation changes nothing. */
function confirmedOrder({ quote }: Context): SaleOrder {
  if (!quote) throw new Error('A sale was confirmed before it was priced');
  const { painting_id, total_part, price } = quote;
  return { painting_id, total_part, price: { value: majorUnits(price), curr: price.currency } };
}

/** Why a command did not happen, or null if it did. */
export function reasonOf(outcome: CommandOutcome<unknown>): Failure | null {
  if (outcome.kind === 'done') return null;
  return outcome.kind === 'void' ? failure('key_voided') : outcome.failure;
}

/** One sale, from the drawer's opening to the Parts Listed dialog. */
export const sellMachine = setup({
  types: {
    input: {} as SellServices,
    context: {} as Context,
    events: {} as Event,
    tags: {} as 'form' | 'underWay',
  },
  actors: {
    command: commandMachine<Order>(),
    quote: fromPromise<SaleQuote, SellServices & { order: SaleOrder }>(({ input }) =>
      input.quote(input.order),
    ),
  },
  delays: { beforeClosing: 2 * SECOND_MS },
}).createMachine({
  id: 'sell',
  context: ({ input }) => ({ services: input, quote: null, listing: null, failure: null }),
  initial: 'editing',
  on: { CLOSE: '.closed' },
  states: {
    editing: { tags: 'form', on: { SELL: 'pricing' } },
    pricing: {
      tags: 'form',
      entry: assign({ failure: null }),
      invoke: {
        src: 'quote',
        input: ({ context, event }) => {
          assertEvent(event, 'SELL');
          return { ...context.services, order: event.order };
        },
        onDone: { target: 'confirming', actions: assign({ quote: ({ event }) => event.output }) },
        onError: { target: 'failed', actions: assign({ failure: ({ event }) => failureOf(event.error) }) },
      },
    },
    // Only this state hears YES, so a double click makes one key and one listing.
    confirming: { tags: 'form', on: { YES: 'sending', NO: 'editing' } },
    sending: {
      tags: 'underWay',
      // What has been sent is followed to its end, whether or not anyone is looking.
      on: { CLOSE: {} },
      invoke: {
        src: 'command',
        input: ({ context }) => ({
          send: (key) => context.services.sell(confirmedOrder(context), key),
          recoverOutcome: context.services.recoverOutcome,
        }),
        onSnapshot: { guard: ({ event }) => event.snapshot.hasTag('unknown'), target: '.unknown' },
        onDone: [
          {
            guard: ({ event }) => event.output.kind === 'done',
            target: 'listed',
            actions: assign({ listing: ({ event }) => ('data' in event.output ? event.output.data : null) }),
          },
          { target: 'failed', actions: assign({ failure: ({ event }) => reasonOf(event.output) }) },
        ],
      },
      initial: 'waiting',
      states: { waiting: {}, unknown: {} },
    },
    failed: { tags: 'form', on: { SELL: 'pricing' } },
    listed: { after: { beforeClosing: 'announced' }, on: { CLOSE: 'announced' } },
    announced: {},
    closed: { type: 'final' },
  },
});

export type SellActor = ActorRefFrom<typeof sellMachine>;
