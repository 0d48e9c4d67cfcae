import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { refund, throttle } from '#server/platform/throttle.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { DAY_MS, HOUR_MS, SECOND_MS } from '#shared/time.ts';
import { lockMember, type Member } from '../accounts/members.ts';
import { addCheck, latestCheck, markVerified, UNDECIDED } from './checks.ts';
import { failureCauses } from './failures.ts';
import { isNameOf } from './names.ts';
import { practiceIdentity } from './practice-provider.ts';
import { IdentityProviderError, type IdentityProvider, type Observation } from './provider.ts';
import { stripeIdentity } from './stripe-provider.ts';
import type { CheckRecord } from './tables.ts';
import { isVerified } from './threshold.ts';

/** The provider charges the operator for each. */
const NEW_CHECKS = { times: 5, perMs: DAY_MS };
/** How long the provider's page stays open. */
const PAGE_LIFE_MS = 2 * DAY_MS;
const MIN_POLL_MS = 5 * SECOND_MS;
const POLLS_AT_ONCE = 50;

const verifiedMail = {
  subject: { en: 'Your identity is verified', fr: 'Votre identité est vérifiée' },
  body: {
    en: '{marketplace} has verified your identity. We keep no copy of your document.',
    fr: '{marketplace} a vérifié votre identité. Nous ne gardons aucune copie de votre document.',
  },
};

const failedMail = {
  subject: { en: 'Your identity check did not succeed', fr: 'Votre vérification d’identité n’a pas abouti' },
  body: {
    en: 'Your identity check did not succeed. {reason}\n\nYou can try again from your profile.',
    fr: 'Votre vérification d’identité n’a pas abouti. {reason}\n\nVous pouvez recommencer depuis votre profil.',
  },
};

/** A practice market never reaches a real provider, even one that is configured. */
export function identityProvider(context: Context): IdentityProvider | undefined {
  return context.config.practice ? practiceIdentity(context) : stripeIdentity(context);
}

/** Often at first, and hourly in the end. */
function nextPoll({ clock }: Context, { state, changed_at }: CheckRecord): number | null {
  const quiet = clock.now() - changed_at;
  if (!UNDECIDED.includes(state) || (state !== 'PROCESSING' && quiet > PAGE_LIFE_MS)) return null;
  return clock.now() + Math.min(HOUR_MS, Math.max(MIN_POLL_MS, Math.round(quiet / 20)));
}

/** Books what the provider said. A decided check never changes, so late and repeated news is harmless. */
export async function applyObservation(
  tx: Transaction,
  { id, member_id }: CheckRecord,
  seen: Observation,
): Promise<void> {
  const member = await lockMember(tx, member_id);
  const check = await tx.db
    .selectFrom('identity_checks')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (!UNDECIDED.includes(check.state)) return;
  const isAnother = seen.state === 'VERIFIED' && !isNameOf(member, seen.name);
  const state = isAnother ? 'FAILED' : seen.state;
  const failure = isAnother ? 'other_name' : seen.state === 'FAILED' ? seen.failure : null;
  const changed = state !== check.state || failure !== check.failure;
  const news = { state, failure, changed_at: changed ? tx.clock.now() : check.changed_at } as const;
  await tx.db
    .updateTable('identity_checks')
    .set({ ...news, next_poll_at: nextPoll(tx, { ...check, ...news }) })
    .where('id', '=', id)
    .execute();
  const envelope = { channel: 'email', to: member.email } as const;
  if (state === 'VERIFIED') {
    await markVerified(tx, member);
    await enqueue(tx, member.language, { ...envelope, ...verifiedMail });
  } else if (failure && changed && !isVerified(member)) {
    const params = { reason: failureCauses[failure] };
    await enqueue(tx, member.language, { ...envelope, ...failedMail, params });
  }
}

function readMember({ db }: Context, id: string): Promise<Member> {
  return db.selectFrom('members').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

async function refresh(
  context: Context,
  provider: IdentityProvider,
  check: CheckRecord,
): Promise<Observation> {
  const seen = await provider.observe(check, await readMember(context, check.member_id));
  await transact(context, (tx) => applyObservation(tx, check, seen));
  return seen;
}

function refuseOutage(error: unknown): never {
  if (!(error instanceof IdentityProviderError)) throw error;
  console.error(`Stripe Identity failed: ${error.message}`);
  throw new Refusal('identity_unavailable');
}

/** The page on which the member shows their document. Null if they are verified, or if one is being examined. */
export async function startCheck(context: Context, member: Member): Promise<string | null> {
  const provider = identityProvider(context);
  if (!provider) throw new Refusal('identity_in_person');
  if (isVerified(member)) return null;
  const last = await latestCheck(context, member.id);
  if (last?.method === provider.method && UNDECIDED.includes(last.state)) {
    // Resuming counts as news, so that the provider is asked often again.
    await context.db
      .updateTable('identity_checks')
      .set({ changed_at: context.clock.now() })
      .where('id', '=', last.id)
      .where('state', '=', 'OPEN')
      .execute();
    const seen = await refresh(context, provider, last).catch(refuseOutage);
    if (seen.state === 'OPEN') return seen.url;
    if (seen.state === 'PROCESSING' || isVerified(await readMember(context, member.id))) return null;
  }
  const use = await throttle(context, `identity ${member.id}`, NEW_CHECKS);
  const { session, url } = await provider.create(member).catch(async (error: unknown) => {
    await refund(context, use);
    return refuseOutage(error);
  });
  const next_poll_at = context.clock.now() + MIN_POLL_MS;
  await addCheck(context, {
    member_id: member.id,
    method: provider.method,
    session,
    state: 'OPEN',
    next_poll_at,
  });
  return url;
}

/** A webhook only says which check to ask about. One that this marketplace did not start is ignored. */
export async function heedIdentityEvent(context: Context, session: string): Promise<void> {
  const provider = identityProvider(context);
  const check = await context.db
    .selectFrom('identity_checks')
    .selectAll()
    .where('session', '=', session)
    .where('state', 'in', UNDECIDED)
    .executeTakeFirst();
  if (provider && check) await refresh(context, provider, check).catch(refuseOutage);
}

/** Asks about the checks under way, so that none depends on a webhook. */
export async function pollIdentityChecks(context: Context): Promise<void> {
  const provider = identityProvider(context);
  if (!provider) return;
  const due = await context.db
    .selectFrom('identity_checks')
    .selectAll()
    .where('next_poll_at', '<=', context.clock.now())
    .where('method', '=', provider.method)
    .orderBy('next_poll_at')
    .limit(POLLS_AT_ONCE)
    .execute();
  for (const check of due) {
    // Put off first: if the provider fails on this check, the others have their turn at the next run.
    await context.db
      .updateTable('identity_checks')
      .set({ next_poll_at: nextPoll(context, check) })
      .where('id', '=', check.id)
      .where('state', 'in', UNDECIDED)
      .execute();
    await refresh(context, provider, check);
  }
}
