import { lockUnerased } from '#server/market/trading/restrictions.ts';
import { mailMembers } from '#server/members/accounts/mail.ts';
import { updateMember, type Member } from '#server/members/accounts/members.ts';
import { endOtherSessions } from '#server/members/accounts/sessions.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { fill } from '#shared/text.ts';
import { utcDay } from '#shared/time.ts';
import type { Estate } from './tables.ts';

const FROZEN_REASON = 'Deceased · Décès';

const mails = {
  recorded: {
    subject: { en: 'This account is closed after a death', fr: 'Ce compte est fermé à la suite d’un décès' },
    body: {
      en: '{marketplace} has been told that the holder of this account has died. We are sorry. The account is frozen, and its orders and gifts are cancelled. Its parts and its money are kept for the heirs.\n\nIf this is a mistake, contact the marketplace at once.',
      fr: '{marketplace} a été informé du décès du titulaire de ce compte, et présente ses condoléances. Le compte est gelé, ses ordres et ses dons sont annulés. Ses parts et son argent sont conservés pour les héritiers.\n\nS’il s’agit d’une erreur, contactez la place de marché sans attendre.',
    },
    params: {},
  },
  undone: {
    subject: { en: 'Your account was closed by mistake', fr: 'Votre compte a été fermé par erreur' },
    body: {
      en: 'A death was recorded on your {marketplace} account by mistake, for which we apologise. It has been undone. Orders and gifts that were cancelled have not been placed again.',
      fr: 'Un décès a été enregistré par erreur sur votre compte {marketplace}, et nous vous prions de nous en excuser. Il a été annulé. Les ordres et les dons annulés n’ont pas été rétablis.',
    },
    params: {},
  },
};

const refusals = {
  none: { en: 'No death is recorded for {email}.', fr: 'Aucun décès n’est enregistré pour {email}.' },
  shared: {
    en: 'The estate of {email} has been shared, so the death can be neither changed nor undone.',
    fr: 'La succession de {email} a été partagée\u00a0: le décès ne peut plus être modifié ni annulé.',
  },
  future: { en: 'The date of death, {day}, is in the future.', fr: 'La date du décès, {day}, est à venir.' },
  early: {
    en: 'The date of death, {day}, is before the account was opened, on {opened}.',
    fr: 'La date du décès, {day}, précède l’ouverture du compte, le {opened}.',
  },
};

export function findEstate({ db }: Context, memberId: string): Promise<Estate | undefined> {
  return db.selectFrom('estates').selectAll().where('member_id', '=', memberId).executeTakeFirst();
}

export async function estateOf(context: Context, { id, email }: Member): Promise<Estate> {
  const estate = await findEstate(context, id);
  if (!estate) throw new OperatorError(fill(refusals.none, { email }));
  return estate;
}

/** Follow it with `clearFromMarket`. Recording it again only corrects the date. */
export async function recordDeath(tx: Transaction, memberId: string, day: string): Promise<void> {
  const { db, clock } = tx;
  const member = await lockUnerased(tx, memberId);
  const opened = utcDay(member.created_at);
  if (day > utcDay(clock.now())) throw new OperatorError(fill(refusals.future, { day }));
  if (day < opened) throw new OperatorError(fill(refusals.early, { day, opened }));
  const earlier = await findEstate(tx, memberId);
  if (earlier) {
    if (earlier.shared_at !== null) throw new OperatorError(fill(refusals.shared, { email: member.email }));
    await db.updateTable('estates').set({ died_on: day }).where('member_id', '=', memberId).execute();
    return;
  }
  await db
    .insertInto('estates')
    .values({
      member_id: memberId,
      died_on: day,
      recorded_at: clock.now(),
      earlier_frozen_reason: member.frozen_reason,
      earlier_disabled_at: member.disabled_at,
    })
    .execute();
  await updateMember(tx, memberId, {
    frozen_reason: FROZEN_REASON,
    disabled_at: member.disabled_at ?? clock.now(),
  });
  await mailMembers(tx, [memberId], mails.recorded);
}

/** The account is again as it was, but for its sign-ins, its orders and its gifts. */
export async function undoDeath(tx: Transaction, memberId: string): Promise<void> {
  const member = await lockUnerased(tx, memberId);
  const estate = await estateOf(tx, member);
  if (estate.shared_at !== null) throw new OperatorError(fill(refusals.shared, { email: member.email }));
  await tx.db.deleteFrom('estates').where('member_id', '=', memberId).execute();
  await endOtherSessions(tx, memberId);
  await updateMember(tx, memberId, {
    frozen_reason: estate.earlier_frozen_reason,
    disabled_at: estate.earlier_disabled_at,
  });
  await mailMembers(tx, [memberId], mails.undone);
}
