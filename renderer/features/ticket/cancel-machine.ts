import { assign, setup, type ActorRefFrom } from 'xstate';
import { commandMachine, reasonOf, type CommandInput } from '#renderer/lib/command-machine.ts';
import type { OrderReport } from '#shared/contract/orders.ts';
import type { Failure } from '#shared/failures/failure.ts';

/** Takes one order off the book, after asking. */
export const cancelMachine = setup({
  types: {
    input: {} as CommandInput<OrderReport>,
    context: {} as {
      readonly command: CommandInput<OrderReport>;
      readonly order: OrderReport | null;
      readonly failure: Failure | null;
    },
    events: {} as { type: 'YES' },
  },
  actors: { command: commandMachine<OrderReport>() },
}).createMachine({
  id: 'cancel',
  context: ({ input }) => ({ command: input, order: null, failure: null }),
  initial: 'confirming',
  states: {
    confirming: { on: { YES: 'sending' } },
    sending: {
      entry: assign({ failure: null }),
      invoke: {
        src: 'command',
        input: ({ context }) => context.command,
        onSnapshot: { guard: ({ event }) => event.snapshot.hasTag('unknown'), target: '.unknown' },
        onDone: [
          {
            guard: ({ event }) => event.output.kind === 'done',
            target: 'cancelled',
            actions: assign({ order: ({ event }) => ('data' in event.output ? event.output.data : null) }),
          },
          { target: 'failed', actions: assign({ failure: ({ event }) => reasonOf(event.output) }) },
        ],
      },
      initial: 'waiting',
      states: { waiting: {}, unknown: {} },
    },
    failed: { on: { YES: 'sending' } },
    cancelled: { type: 'final' },
  },
});

export type CancelActor = ActorRefFrom<typeof cancelMachine>;
