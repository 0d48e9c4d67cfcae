import { assign, fromPromise, setup } from 'xstate';
import { failure, isRefusal, type Failure } from '#shared/failures/failure.ts';
import type { OperationOutput } from '#shared/ipc/operations.ts';
import { SECOND_MS } from '#shared/time.ts';
import { failureOf } from './failures.ts';

export type RecoverOutcome = (key: string) => Promise<OperationOutput<'operation.recoverOutcome'>>;

export interface CommandInput<Data> {
  /** Resolves with the answer's `data`, which is also what `recoverOutcome` gives back. */
  readonly send: (key: string) => Promise<Data>;
  readonly recoverOutcome: RecoverOutcome;
}

/** `void`: the answer was lost, and the marketplace has promised never to carry the command out. */
export type CommandOutcome<Data> =
  | { readonly kind: 'done'; readonly data: Data }
  | { readonly kind: 'void' }
  | { readonly kind: 'failed'; readonly failure: Failure };

/** Why a command did not happen, or null if it did. */
export function reasonOf(outcome: CommandOutcome<unknown>): Failure | null {
  if (outcome.kind === 'done') return null;
  return outcome.kind === 'void' ? failure('key_voided') : outcome.failure;
}

interface Context<Data> extends CommandInput<Data> {
  readonly key: string;
  readonly outcome: CommandOutcome<Data>;
}

/**
 * One idempotent command, to invoke as a child. It is sent once, under a key of its own. If the answer is lost,
 * it has the tag `unknown` and asks about that key until the marketplace says what became of it.
 */
// oxlint-disable-next-line typescript/explicit-module-boundary-types -- only inference can write a machine's type
export function commandMachine<Data>() {
  return setup({
    types: {
      input: {} as CommandInput<Data>,
      context: {} as Context<Data>,
      output: {} as CommandOutcome<Data>,
      tags: {} as 'unknown',
    },
    actors: {
      send: fromPromise<CommandOutcome<Data>, Context<Data>>(async ({ input }) => {
        try {
          return { kind: 'done', data: await input.send(input.key) };
        } catch (error) {
          if (isRefusal(error, 'outcome_unknown')) throw error;
          return { kind: 'failed', failure: failureOf(error) };
        }
      }),
      recoverOutcome: fromPromise<CommandOutcome<Data>, Context<Data>>(async ({ input }) => {
        const recovered = await input.recoverOutcome(input.key);
        return recovered.outcome === 'done'
          ? { kind: 'done', data: recovered.data as Data }
          : { kind: 'void' };
      }),
    },
    delays: { beforeAskingAgain: 2 * SECOND_MS },
  }).createMachine({
    id: 'command',
    context: ({ input }) => ({ ...input, key: crypto.randomUUID(), outcome: { kind: 'void' } }),
    output: ({ context }) => context.outcome,
    initial: 'sending',
    states: {
      sending: {
        invoke: {
          src: 'send',
          input: ({ context }) => context,
          onDone: { target: 'known', actions: assign({ outcome: ({ event }) => event.output }) },
          onError: 'asking',
        },
      },
      asking: {
        tags: 'unknown',
        invoke: {
          src: 'recoverOutcome',
          input: ({ context }) => context,
          onDone: { target: 'known', actions: assign({ outcome: ({ event }) => event.output }) },
          onError: 'waiting',
        },
      },
      waiting: { tags: 'unknown', after: { beforeAskingAgain: 'asking' } },
      known: { type: 'final' },
    },
  });
}
