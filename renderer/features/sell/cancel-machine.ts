import { assign, setup, type ActorRefFrom } from 'xstate';
import { commandMachine, type CommandInput } from '#renderer/lib/command-machine.ts';
import type { Order } from '#shared/contract/orders.ts';
import type { Failure } from '#shared/failures/failure.ts';
import { reasonOf } from './sell-machine.ts';

/** Takes one listing off the book, after asking. */
export const cancelMachine = setup({
  types: {
    input: {} as CommandInput<Order>,
    context: {} as { readonly command: CommandInput<Order>; readonly failure: Failure | null },
    events: {} as { type: 'YES' } | { type: 'CLOSE' },
    tags: {} as 'underWay',
  },
  actors: { command: commandMachine<Order>() },
}).createMachine({
  id: 'cancel',
  context: ({ input }) => ({ command: input, failure: null }),
  initial: 'confirming',
  states: {
    confirming: { on: { YES: 'sending', CLOSE: 'closed' } },
    sending: {
      tags: 'underWay',
      entry: assign({ failure: null }),
      invoke: {
        src: 'command',
        input: ({ context }) => context.command,
        onSnapshot: { guard: ({ event }) => event.snapshot.hasTag('unknown'), target: '.unknown' },
        onDone: [
          { guard: ({ event }) => event.output.kind === 'done', target: 'cancelled' },
          { target: 'failed', actions: assign({ failure: ({ event }) => reasonOf(event.output) }) },
        ],
      },
      initial: 'waiting',
      states: { waiting: {}, unknown: {} },
    },
    failed: { on: { YES: 'sending', CLOSE: 'closed' } },
    cancelled: { type: 'final' },
    closed: { type: 'final' },
  },
});

export type CancelActor = ActorRefFrom<typeof cancelMachine>;
