import { assign, emit, fromPromise, setup, type ActorRefFrom } from 'xstate';
import { commandMachine, type RecoverOutcome } from '#renderer/lib/command-machine.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import type { CodeSent } from '#shared/contract/accounts.ts';
import type { BankRecord } from '#shared/contract/profile.ts';
import type { Withdrawal } from '#shared/contract/withdrawals.ts';
import { failure, isRefusal, type Failure } from '#shared/failures/failure.ts';
import type { Money } from '#shared/money/money.ts';
import { otpMachine } from '../otp/otp-machine.ts';

export interface Order {
  readonly account: string;
  readonly amount: Money;
}

/** The machine's way to the marketplace. Each call rejects with a `Refusal`. */
export interface WithdrawServices {
  /** By a verified phone, or an authenticator app. */
  readonly canGetCode: () => boolean;
  readonly bankRecord: () => Promise<BankRecord | null>;
  readonly request: (order: Order) => Promise<CodeSent>;
  readonly verify: (code: string) => Promise<unknown>;
  readonly confirm: (order: Order, key: string) => Promise<Withdrawal>;
  readonly recoverOutcome: RecoverOutcome;
  readonly now: () => number;
}

interface Context {
  readonly services: WithdrawServices;
  readonly bank: BankRecord | null;
  readonly order: Order | null;
  readonly sent: CodeSent | null;
  readonly withdrawal: Withdrawal | null;
  readonly failure: Failure | null;
}

type Event = { type: 'OPEN' | 'CLOSE' | 'RETRY' } | { type: 'SUBMIT'; order: Order };

function known<T>(value: T | null): T {
  if (value === null) throw new Error('The withdrawal skipped a step');
  return value;
}

const blank = { bank: null, order: null, sent: null, withdrawal: null, failure: null };

/** A withdrawal: the form, its code, then one command that holds the money. */
export const withdrawMachine = setup({
  types: {
    input: {} as WithdrawServices,
    context: {} as Context,
    events: {} as Event,
    emitted: {} as { type: 'profileIncomplete' | 'stopped'; failure: Failure } | { type: 'requested' },
    children: {} as { otp: 'otp'; command: 'command' },
  },
  actors: {
    otp: otpMachine,
    command: commandMachine<Withdrawal>(),
    bankRecord: fromPromise<BankRecord | null, Context>(({ input }) => input.services.bankRecord()),
    request: fromPromise<CodeSent, Context>(({ input }) => input.services.request(known(input.order))),
  },
  actions: {
    keep: assign((_, cause: Failure | null) => ({ failure: cause })),
    askForDetail: emit((_, cause: Failure) => ({ type: 'profileIncomplete' as const, failure: cause })),
    announceStop: emit(({ context }) => ({ type: 'stopped' as const, failure: known(context.failure) })),
  },
  guards: {
    noPhone: ({ context }) => !context.services.canGetCode(),
    lapsed: ({ context }) => context.failure?.code === 'code_expired',
  },
}).createMachine({
  id: 'withdraw',
  context: ({ input }) => ({ ...blank, services: input }),
  initial: 'closed',
  states: {
    closed: {
      entry: assign(blank),
      on: {
        OPEN: [
          { guard: 'noPhone', actions: { type: 'askForDetail', params: failure('phone_unverified') } },
          { target: 'opening' },
        ],
      },
    },
    opening: {
      invoke: {
        src: 'bankRecord',
        input: ({ context }) => context,
        onDone: [
          {
            guard: ({ event }) => event.output === null,
            target: 'closed',
            actions: { type: 'askForDetail', params: failure('no_bank_record') },
          },
          { target: 'editing', actions: assign({ bank: ({ event }) => event.output }) },
        ],
        onError: {
          target: 'failed',
          actions: { type: 'keep', params: ({ event }) => failureOf(event.error) },
        },
      },
    },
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
        onError: [
          {
            guard: ({ event }) => isRefusal(event.error, 'phone_unverified', 'no_bank_record'),
            target: 'closed',
            actions: { type: 'askForDetail', params: ({ event }) => failureOf(event.error) },
          },
          { target: 'editing', actions: { type: 'keep', params: ({ event }) => failureOf(event.error) } },
        ],
      },
    },
    verifying: {
      on: { CLOSE: 'closed' },
      invoke: {
        id: 'otp',
        src: 'otp',
        input: ({ context: { services, sent, order } }) => ({
          sent: known(sent),
          now: services.now,
          verify: (code: string) => services.verify(code),
          resend: () => services.request(known(order)),
        }),
        onDone: [
          { guard: ({ event }) => event.output.kind === 'verified', target: 'confirming' },
          { guard: ({ event }) => event.output.kind === 'cancelled', target: 'closed' },
          {
            target: 'refused',
            actions: {
              type: 'keep',
              params: ({ event: { output } }) =>
                output.kind === 'failed' ? output.failure : failure('code_expired'),
            },
          },
        ],
      },
    },
    /** It cannot be closed: money may be moving. While the outcome is unknown, its child has the tag `unknown`. */
    confirming: {
      invoke: {
        id: 'command',
        src: 'command',
        input: ({ context: { services, order } }) => ({
          send: (key: string) => services.confirm(known(order), key),
          recoverOutcome: services.recoverOutcome,
        }),
        onDone: [
          {
            guard: ({ event }) => event.output.kind === 'done',
            target: 'requested',
            actions: assign({
              withdrawal: ({ event: { output } }) => ('data' in output ? output.data : null),
            }),
          },
          {
            target: 'refused',
            actions: {
              type: 'keep',
              params: ({ event: { output } }) =>
                output.kind === 'failed' ? output.failure : failure('key_voided'),
            },
          },
        ],
      },
    },
    refused: {
      entry: 'announceStop',
      always: [{ guard: 'lapsed', target: 'expired' }, { target: 'failed' }],
    },
    expired: { on: { RETRY: 'retrying', CLOSE: 'closed' } },
    failed: { on: { RETRY: 'retrying', CLOSE: 'closed' } },
    retrying: { entry: { type: 'keep', params: null }, always: 'opening' },
    requested: { entry: emit({ type: 'requested' }), on: { CLOSE: 'closed' } },
  },
});

export type WithdrawActor = ActorRefFrom<typeof withdrawMachine>;
