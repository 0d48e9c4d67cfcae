import { lockMember, type Member } from '#server/members/accounts/members.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { slicesOf } from '#server/platform/database/slices.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readSettings } from '#server/platform/settings.ts';
import { flagKinds, type FlagKind } from '#shared/office/flags.ts';
import { listedCountries, otherPayees, otherPayers, sharedIbans, sharedPhones } from './accounts.ts';
import { circles } from './circles.ts';
import { inScope, type Detector, type Finding, type Scope } from './finding.ts';
import { inAndOut } from './in-and-out.ts';

const detectors: Readonly<Record<FlagKind, Detector>> = {
  'shared-phone': sharedPhones,
  'shared-iban': sharedIbans,
  'payee-name': otherPayees,
  'payer-name': otherPayers,
  'in-and-out': inAndOut,
  circle: circles,
  country: listedCountries,
};

type NewFlag = Finding & { readonly kind: FlagKind };

const keyOf = ({ member_id, kind, subject }: Omit<NewFlag, 'facts'>): string =>
  `${member_id} ${kind} ${subject}`;

/** What the facts show now, and has never been raised. It writes nothing. */
export async function findNewFlags(context: Context, scope: Scope): Promise<NewFlag[]> {
  const settings = await readSettings(context);
  const raised = await context.db
    .selectFrom('flags')
    .select(['member_id', 'kind', 'subject'])
    .where(inScope('member_id', scope))
    .execute();
  const found = new Map<string, NewFlag>();
  for (const kind of flagKinds.filter((each) => !settings.flags_off.includes(each))) {
    for (const finding of await detectors[kind](context, scope, settings))
      found.set(keyOf({ ...finding, kind }), { ...finding, kind });
  }
  for (const flag of raised) found.delete(keyOf(flag));
  return [...found.values()];
}

export async function storeFlags({ db, clock }: Transaction, found: readonly NewFlag[]): Promise<void> {
  for (const slice of slicesOf(found)) {
    await db
      .insertInto('flags')
      .values(slice.map((flag) => ({ ...flag, facts: JSON.stringify(flag.facts), raised_at: clock.now() })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function raiseFlags(context: Context, scope: Scope): Promise<void> {
  const found = await findNewFlags(context, scope);
  if (found.length > 0) await transact(context, (tx) => storeFlags(tx, found));
}

/**
 * The ids of the members whose withdrawals must wait. It examines the facts as well as the flags already raised, so
 * that no payout can get ahead of the job that raises them.
 */
export async function flaggedMembers(context: Context, scope: Scope): Promise<Set<string>> {
  // In this order, a flag that the job raises meanwhile is seen by one of the two.
  const unraised = await findNewFlags(context, scope);
  const open = await context.db
    .selectFrom('flags')
    .select('member_id')
    .where('cleared_at', 'is', null)
    .where(inScope('member_id', scope))
    .execute();
  return new Set([...unraised, ...open].map(({ member_id }) => member_id));
}

export async function requireNoFlag(context: Context, { id, email }: Member): Promise<void> {
  if ((await flaggedMembers(context, { memberId: id })).size === 0) return;
  throw new OperatorError({
    en: `${email} is flagged for review, so nothing can be paid out until each flag is cleared. If none is listed yet, look for flags now ("flags raise").`,
    fr: `${email} fait l’objet d’un signalement\u00a0: rien ne peut lui être versé tant que tous ne sont pas levés. Si aucun n’apparaît encore, lancez «\u00a0Chercher maintenant\u00a0» dans les signalements.`,
  });
}

export interface Clearing {
  readonly by: string;
  readonly note: string;
}

/** Returns its member, and how many flags they still have. */
export async function clearFlag(
  tx: Transaction,
  id: number,
  { by, note }: Clearing,
): Promise<{ email: string; remaining: number }> {
  const flags = tx.db.selectFrom('flags');
  const flag = await flags.select('member_id').where('id', '=', id).executeTakeFirst();
  if (!flag)
    throw new OperatorError({ en: `There is no flag ${id}.`, fr: `Le signalement ${id} n’existe pas.` });
  const member = await lockMember(tx, flag.member_id);
  const cleared = await tx.db
    .updateTable('flags')
    .set({ cleared_at: tx.clock.now(), cleared_by: by, note })
    .where('id', '=', id)
    .where('cleared_at', 'is', null)
    .returning('id')
    .executeTakeFirst();
  if (!cleared)
    throw new OperatorError({
      en: `Flag ${id} was already cleared.`,
      fr: `Le signalement ${id} a déjà été levé.`,
    });
  // Whatever else holds the member's withdrawals is listed from now on, and counted here.
  await storeFlags(tx, await findNewFlags(tx, { memberId: member.id }));
  return { email: member.email, remaining: (await openFlagsOf(tx, member.id)).length };
}

/** Their ids. */
export async function openFlagsOf({ db }: Context, memberId: string): Promise<number[]> {
  const open = await db
    .selectFrom('flags')
    .select('id')
    .where('member_id', '=', memberId)
    .where('cleared_at', 'is', null)
    .execute();
  return open.map(({ id }) => id);
}
