import { assign, emit, fromPromise, raise, sendTo, setup, type ActorRefFrom } from 'xstate';
import { failureOf } from '#renderer/lib/failures.ts';
import type { CodeSent } from '#shared/contract/accounts.ts';
import type { PurchaseOrder } from '#shared/contract/buying.ts';
import type { Data } from '#shared/contract/routes.ts';
import { failure, isRefusal, type Failure } from '#shared/failures/failure.ts';
import type { OperationOutput } from '#shared/ipc/operations.ts';
import type { Money } from '#shared/money/money.ts';
import type { Text } from '#shared/text.ts';
import { SECOND_MS } from '#shared/time.ts';
import { otpMachine, type OtpInput, type OtpOutcome } from '../otp/otp-machine.ts';
import { paymentMachine, type PaymentOutcome, type PaymentServices } from './payment-machine.ts';

export type Reservation = Data<'purchase.reserve'>;
type Outcome = OperationOutput<'operation.recoverOutcome'>;

/** The machine's way to the marketplace. Each call rejects with a `Refusal`. */
export interface BuyServices {
  readonly reserve: (order: PurchaseOrder, key: string) => Promise<Reservation>;
  readonly confirm: (reference: string, code: string, key: string) => Promise<unknown>;
  readonly resend: (reference: string) => Promise<CodeSent>;
  readonly cancel: (reference: string, key: string) => Promise<unknown>;
  readonly recoverOutcome: (key: string) => Promise<Outcome>;
  readonly payment: (reservation: Reservation) => PaymentServices;
  readonly now: () => number;
}

interface Context {
  readonly services: BuyServices;
  readonly order: PurchaseOrder | null;
  /** The total that the member saw, until they accept another. */
  readonly quoted: Money | null;
  /** Of the command under way, or the one whose answer was lost. */
  readonly key: string;
  readonly reservation: Reservation | null;
  readonly failure: Failure | null;
  /** What was said of a card or PayPal payment as it ended. */
  readonly reason: Text | null;
  /** The page was left, so any reservation is given up as soon as it can be. */
  readonly left: boolean;
}

type Event =
  | { type: 'PAY'; order: PurchaseOrder; quoted?: Money | undefined }
  | { type: 'RESUME'; reservation: Reservation }
  | { type: 'ACCEPT' }
  | { type: 'CANCEL' }
  | { type: 'LEAVE' }
  | { type: 'RESTART' }
  | { type: 'CONTINUE' }
  | { type: `payment.${PaymentOutcome['ending']}` };

function required<T>(value: T | null): T {
  if (value === null) throw new Error('The purchase reached a step without what that step needs');
  return value;
}

function otpInput({ services, reservation, failure: shown }: Context): OtpInput {
  const { reference_id, code: sent, expires_at } = required(reservation);
  return {
    sent: required(sent),
    deadline: expires_at,
    fault: shown?.error,
    now: services.now,
    verify: (code, key) => services.confirm(reference_id, code, key),
    resend: () => services.resend(reference_id),
  };
}

function failedWith(outcome: OtpOutcome, code: Failure['code']): boolean {
  return outcome.kind === 'failed' && outcome.failure.code === code;
}

const fresh = { order: null, quoted: null, reservation: null, failure: null, reason: null, left: false };

const byWallet = ({ reservation }: Context): boolean => reservation?.payment_method === 'smart_amount';

/** A purchase: reserve, confirm with a code or pay a provider, and never be in doubt about which happened. */
export const buyMachine = setup({
  types: {
    input: {} as BuyServices,
    context: {} as Context,
    events: {} as Event,
    emitted: {} as { type: 'finished' },
    children: {} as { otp: 'otp'; payment: 'payment' },
  },
  actors: {
    otp: otpMachine,
    payment: paymentMachine,
    reserve: fromPromise<Reservation, Context>(({ input }) =>
      input.services.reserve(required(input.order), input.key),
    ),
    cancel: fromPromise<unknown, Context>(({ input }) =>
      input.services.cancel(required(input.reservation).reference_id, input.key),
    ),
    recoverOutcome: fromPromise<Outcome, Context>(({ input }) => input.services.recoverOutcome(input.key)),
  },
  actions: {
    newKey: assign({ key: () => crypto.randomUUID() }),
    markLeft: assign({ left: true }),
    keepFailure: assign((_, { error }: { error: unknown }) => ({ failure: failureOf(error) })),
    keepVoided: assign({ failure: failure('key_voided') }),
    keepOtpFailure: assign((_, outcome: OtpOutcome) =>
      outcome.kind === 'failed' ? { failure: outcome.failure, key: outcome.key } : {},
    ),
  },
  guards: {
    left: ({ context }) => context.left,
    reserved: ({ context }) => context.reservation !== null,
    repriced: ({ context: { quoted, reservation } }) =>
      quoted !== null && quoted.cents !== reservation?.total_amount.cents,
  },
  delays: {
    untilExpiry: ({ context }) => required(context.reservation).expires_at - context.services.now(),
    beforeCode: 2 * SECOND_MS,
    beforeAskingAgain: 2 * SECOND_MS,
  },
}).createMachine({
  id: 'buy',
  context: ({ input }) => ({ ...fresh, services: input, key: '' }),
  initial: 'editing',
  on: { LEAVE: { actions: 'markLeft' } },
  states: {
    editing: {
      // Only this state hears PAY, so a double click makes one key and one order.
      on: {
        PAY: {
          target: 'reserving',
          actions: assign(({ event }) => ({ ...fresh, order: event.order, quoted: event.quoted ?? null })),
        },
        RESUME: {
          target: 'reserved',
          actions: assign(({ event }) => ({ ...fresh, reservation: event.reservation })),
        },
      },
    },
    reserving: {
      entry: 'newKey',
      invoke: {
        src: 'reserve',
        input: ({ context }) => context,
        onDone: { target: 'reserved', actions: assign({ reservation: ({ event }) => event.output }) },
        onError: [
          { guard: ({ event }) => isRefusal(event.error, 'outcome_unknown'), target: 'unknown' },
          { target: 'failed', actions: { type: 'keepFailure', params: ({ event }) => event } },
        ],
      },
    },
    reserved: {
      tags: 'held',
      always: [
        { guard: 'left', target: 'cancelling' },
        { guard: 'repriced', target: 'repriced' },
        { guard: ({ context }) => !byWallet(context), target: 'paying' },
      ],
      after: { beforeCode: 'confirming' },
      on: { CANCEL: 'cancelling' },
    },
    /** The book or the rate moved between the quote and the reservation, so the member is asked again. */
    repriced: {
      tags: 'held',
      always: { guard: 'left', target: 'cancelling' },
      after: { untilExpiry: 'expired' },
      on: { ACCEPT: { target: 'reserved', actions: assign({ quoted: null }) }, CANCEL: 'cancelling' },
    },
    paying: {
      tags: 'held',
      on: {
        LEAVE: { actions: sendTo('payment', { type: 'LEAVE' }) },
        'payment.paid': 'completed',
        'payment.refunded': 'refunded',
        'payment.late': 'late',
        'payment.expired': 'expired',
        'payment.cancelled': 'cancelled',
        'payment.failed': 'releasing',
        'payment.left': 'editing',
      },
      invoke: {
        id: 'payment',
        src: 'payment',
        input: ({ context }) => context.services.payment(required(context.reservation)),
        onDone: {
          actions: [
            assign({ reason: ({ event }) => event.output.reason }),
            raise(({ event }) => ({ type: `payment.${event.output.ending}` as const })),
          ],
        },
      },
    },
    confirming: {
      on: { LEAVE: { actions: ['markLeft', sendTo('otp', { type: 'CANCEL' })] } },
      invoke: {
        id: 'otp',
        src: 'otp',
        input: ({ context }) => otpInput(context),
        onDone: [
          {
            guard: ({ event }) =>
              event.output.kind === 'verified' || failedWith(event.output, 'already_purchased'),
            target: 'completed',
          },
          {
            guard: ({ event }) =>
              event.output.kind === 'expired' || failedWith(event.output, 'reservation_expired'),
            target: 'expired',
          },
          { guard: ({ event }) => event.output.kind === 'cancelled', target: 'cancelling' },
          {
            guard: ({ event }) => failedWith(event.output, 'outcome_unknown'),
            target: 'unknown',
            actions: { type: 'keepOtpFailure', params: ({ event }) => event.output },
          },
          { target: 'releasing', actions: { type: 'keepOtpFailure', params: ({ event }) => event.output } },
        ],
      },
    },
    /** An answer was lost. Nothing is sent again: the marketplace says what the key did, or voids it. */
    unknown: {
      initial: 'asking',
      states: {
        asking: {
          invoke: {
            src: 'recoverOutcome',
            input: ({ context }) => context,
            onDone: [
              {
                guard: ({ event }) => event.output.outcome === 'void',
                target: 'voided',
                actions: 'keepVoided',
              },
              { guard: 'reserved', target: '#buy.completed' },
              {
                target: '#buy.reserved',
                actions: assign({
                  reservation: ({ event }) =>
                    'data' in event.output ? (event.output.data as Reservation) : null,
                }),
              },
            ],
            onError: 'waiting',
          },
        },
        waiting: {
          // With nobody looking, the main process recovers the outcome and leaves a notice.
          always: { guard: 'left', target: '#buy.editing' },
          after: { beforeAskingAgain: 'asking' },
        },
        voided: { always: [{ guard: 'reserved', target: '#buy.reserved' }, { target: '#buy.failed' }] },
      },
    },
    cancelling: {
      entry: ['newKey', assign({ failure: null })],
      invoke: {
        src: 'cancel',
        input: ({ context }) => context,
        onDone: 'cancelled',
        onError: [
          { guard: ({ event }) => isRefusal(event.error, 'already_purchased'), target: 'completed' },
          { guard: ({ event }) => isRefusal(event.error, 'reservation_expired'), target: 'expired' },
          { target: 'cancelled', actions: { type: 'keepFailure', params: ({ event }) => event } },
        ],
      },
    },
    /** Confirming failed for good, so the parts and the money held are given back. */
    releasing: {
      entry: 'newKey',
      invoke: {
        src: 'cancel',
        input: ({ context }) => context,
        onDone: 'failed',
        onError: [
          { guard: ({ event }) => isRefusal(event.error, 'already_purchased'), target: 'completed' },
          { target: 'failed' },
        ],
      },
    },
    cancelled: { tags: 'stopped', on: { RESTART: 'editing' } },
    expired: { tags: 'stopped', on: { RESTART: 'editing' } },
    failed: { tags: 'stopped', on: { RESTART: 'editing' } },
    refunded: { tags: 'stopped', on: { RESTART: 'editing' } },
    /** The reservation ended while its payment was pending. */
    late: { tags: 'stopped', on: { RESTART: 'editing' } },
    completed: { on: { CONTINUE: 'finished' } },
    finished: { entry: emit({ type: 'finished' }) },
  },
});

export type BuyActor = ActorRefFrom<typeof buyMachine>;
