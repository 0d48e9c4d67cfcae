import type { Updateable } from 'kysely';
import { release } from '#server/market/trading/release.ts';
import { fillsOf, lockReservation, toPurchase } from '#server/market/trading/reservations.ts';
import type { PurchaseRecord } from '#server/market/trading/tables.ts';
import { readSnapshot, transact, type Context, type Transaction } from '#server/platform/context.ts';
import type { PaymentState, PaymentStatus } from '#shared/contract/payments.ts';
import { wireText } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { money } from '#shared/money/money.ts';
import type { Text } from '#shared/text.ts';
import { SECOND_MS } from '#shared/time.ts';
import { noteIncident } from './incidents.ts';
import { problemColumns } from './problems.ts';
import { MerchantRefusal, ProviderError, type Charge, type OpenedCharge, type Provider } from './provider.ts';
import { providerFor } from './providers.ts';
import type { PaymentRecord, PaymentTables } from './tables.ts';

export const SHORTEST_WAIT_MS = 15 * SECOND_MS;

const fromOpen = ['WAITING', 'DECLINED', 'PENDING', 'PAID', 'REFUNDING', 'CLOSED'] as const;

/** Where each state may lead. Money can arrive after the close, and a bank can send a refund back. */
const transitions: Readonly<Record<PaymentState, readonly PaymentState[]>> = {
  WAITING: fromOpen,
  DECLINED: fromOpen,
  PENDING: fromOpen,
  PAID: [],
  CLOSED: ['REFUNDING'],
  REFUNDING: ['REFUNDED'],
  REFUNDED: ['REFUNDING'],
};

export function isOpen(state: PaymentState): boolean {
  return transitions[state].includes('PAID');
}

export interface Payment {
  readonly payment: PaymentRecord;
  readonly purchase: PurchaseRecord;
}

type Changes = Omit<Updateable<PaymentTables['payments']>, 'state'>;

/** Records that a new reservation awaits a provider, which is called only after the commit. */
export async function expectPayment(tx: Transaction, purchase: PurchaseRecord): Promise<void> {
  const provider = providerFor(tx, purchase.payment_method);
  if (!provider) throw new Refusal('method_unavailable');
  const next_check_at = tx.clock.now() + SHORTEST_WAIT_MS;
  await tx.db
    .insertInto('payments')
    .values({ purchase: purchase.reference, provider: provider.name, state: 'WAITING', next_check_at })
    .execute();
}

export async function findPayment({ db }: Context, reference: string): Promise<Payment> {
  const payment = await db
    .selectFrom('payments')
    .selectAll()
    .where('purchase', '=', reference)
    .executeTakeFirst();
  if (!payment) throw new Refusal('paid_from_wallet');
  const purchase = await db
    .selectFrom('purchases')
    .selectAll()
    .where('reference', '=', reference)
    .executeTakeFirstOrThrow();
  return { payment, purchase };
}

export async function updatePayment({ db }: Context, reference: string, changes: Changes): Promise<void> {
  await db.updateTable('payments').set(changes).where('purchase', '=', reference).execute();
}

/** The only way that a payment's state changes. */
export function moveTo(
  { db }: Transaction,
  payment: PaymentRecord,
  state: PaymentState,
  changes: Changes = {},
): Promise<PaymentRecord> {
  if (!transitions[payment.state].includes(state))
    throw new Error(`Payment ${payment.purchase} cannot go from ${payment.state} to ${state}`);
  return db
    .updateTable('payments')
    .set({ ...changes, state })
    .where('purchase', '=', payment.purchase)
    .where('state', '=', payment.state)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function providerOf(context: Context, { payment, purchase }: Payment): Provider {
  const provider = providerFor(context, purchase.payment_method);
  if (provider?.name !== payment.provider)
    throw new ProviderError(`${payment.provider} is no longer configured`);
  return provider;
}

function chargeOf({ reference, total, currency }: PurchaseRecord): Charge {
  return { reference, total: money(total, currency) };
}

/** Opens the payment at its provider, unless that is done. Only the id that is stored first is ever shown to a payer. */
export async function openCharge(context: Context, found: Payment): Promise<OpenedCharge> {
  const charge = chargeOf(found.purchase);
  if (found.payment.provider_id !== null) return { ...charge, id: found.payment.provider_id };
  await context.db
    .updateTable('payments')
    .set({ provider_id: await providerOf(context, found).create(charge) })
    .where('purchase', '=', charge.reference)
    .where('provider_id', 'is', null)
    .execute();
  return openCharge(context, await findPayment(context, charge.reference));
}

const notThePayersFault: Text = {
  en: 'The marketplace cannot accept this payment method at present, through no fault of yours. Please choose another.',
  fr: 'La place de marché ne peut pas accepter ce moyen de paiement pour le moment. Vous n’y êtes pour rien : veuillez en choisir un autre.',
};

/** Ends an open payment and frees its parts. With a `problem`, the cause is the operator's, and is listed for them. */
export async function closePayment(
  tx: Transaction,
  { member_id, reference }: PurchaseRecord,
  { reason, problem }: { readonly reason?: Text; readonly problem?: Text } = {},
): Promise<void> {
  await release(tx, await lockReservation(tx, member_id, reference));
  const { payment } = await findPayment(tx, reference);
  if (!isOpen(payment.state)) return;
  const told = problem === undefined ? reason : notThePayersFault;
  await moveTo(tx, payment, 'CLOSED', {
    reason: told ? JSON.stringify(told) : null,
    ...(problem && { problem: null }),
  });
  if (problem !== undefined)
    await noteIncident(tx, { provider: payment.provider, kind: 'refusal', subject: reference, problem });
}

/** Gives undefined, and keeps the cause for the operator, when the provider has no answer or refuses to open the payment. */
export async function unlessDown<T>(
  context: Context,
  reference: string,
  work: () => Promise<T>,
): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    const { problem } = error;
    if (error instanceof MerchantRefusal) {
      const { purchase } = await findPayment(context, reference);
      await transact(context, (tx) => closePayment(tx, purchase, { problem }));
    } else await updatePayment(context, reference, problemColumns(problem));
    return undefined;
  }
}

/** What a program needs to take a card itself. Both are null once the reservation has ended, or if the provider is down. */
export async function cardKeys(
  context: Context,
  reference: string,
): Promise<Record<'stripe_publishable_key' | 'payment_client_secret', string | null>> {
  const found = await findPayment(context, reference);
  const checkout = async (): Promise<Readonly<Record<string, string>>> =>
    (await providerOf(context, found).checkout(await openCharge(context, found), 'en')).data;
  const keys =
    found.purchase.state === 'RESERVED' ? await unlessDown(context, reference, checkout) : undefined;
  return {
    stripe_publishable_key: keys?.publishableKey ?? null,
    payment_client_secret: keys?.clientSecret ?? null,
  };
}

export function statusOf(context: Context, reference: string): Promise<PaymentStatus> {
  return readSnapshot(context, async (snapshot) => {
    const { payment, purchase } = await findPayment(snapshot, reference);
    // A reservation can end before its provider has been told.
    const ended = isOpen(payment.state) && purchase.state !== 'RESERVED';
    const reason = payment.reason === null || ended ? null : wireText.parse(JSON.parse(payment.reason));
    return {
      ...toPurchase({ purchase, fills: await fillsOf(snapshot, purchase) }),
      payment: { state: ended ? 'CLOSED' : payment.state, reason },
    };
  });
}
