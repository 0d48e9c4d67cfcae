import { assign, setup, type ActorRefFrom } from 'xstate';
import { commandMachine, reasonOf, type RecoverOutcome } from '#renderer/lib/command-machine.ts';
import type { MemberOffer } from '#shared/contract/offers.ts';
import type { Failure } from '#shared/failures/failure.ts';

export interface VoteServices {
  readonly send: (accept: boolean, key: string) => Promise<MemberOffer>;
  readonly recoverOutcome: RecoverOutcome;
}

interface Context {
  readonly services: VoteServices;
  readonly accept: boolean;
  readonly failure: Failure | null;
}

/** One holder's vote on one offer. Once it is sent, the choice cannot change until the marketplace has answered. */
export const voteMachine = setup({
  types: {
    input: {} as VoteServices,
    context: {} as Context,
    events: {} as { type: 'CHOOSE'; accept: boolean } | { type: 'YES' } | { type: 'BACK' },
  },
  actors: { command: commandMachine<MemberOffer>() },
}).createMachine({
  id: 'vote',
  context: ({ input }) => ({ services: input, accept: false, failure: null }),
  initial: 'choosing',
  states: {
    choosing: {
      on: {
        CHOOSE: {
          target: 'confirming',
          actions: assign({ accept: ({ event }) => event.accept, failure: null }),
        },
      },
    },
    confirming: { on: { YES: 'sending', BACK: 'choosing' } },
    sending: {
      invoke: {
        src: 'command',
        input: ({ context: { services, accept } }) => ({
          send: (key) => services.send(accept, key),
          recoverOutcome: services.recoverOutcome,
        }),
        onSnapshot: { guard: ({ event }) => event.snapshot.hasTag('unknown'), target: '.unknown' },
        onDone: [
          { guard: ({ event }) => event.output.kind === 'done', target: 'voted' },
          { target: 'choosing', actions: assign({ failure: ({ event }) => reasonOf(event.output) }) },
        ],
      },
      initial: 'waiting',
      states: { waiting: {}, unknown: {} },
    },
    voted: { type: 'final' },
  },
});

export type VoteActor = ActorRefFrom<typeof voteMachine>;
