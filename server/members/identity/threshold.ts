import type { Context } from '#server/platform/context.ts';
import { readSettings, type Settings } from '#server/platform/settings.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { moneyText } from '#shared/money/format.ts';
import { money } from '#shared/money/money.ts';
import { DAY_MS } from '#shared/time.ts';
import type { Member } from '../accounts/members.ts';
import { movedIn, movedOut } from './flows.ts';
import { fullName } from './names.ts';

const TWELVE_MONTHS_MS = 365 * DAY_MS;

/** Cents of the member's currency. */
export interface Moved {
  readonly in: number;
  readonly out: number;
}

/** A check vouches for the name that the member had then, and for no other. */
export function isVerified(member: Member): boolean {
  return member.verified_name === fullName(member);
}

export function movedInTwelveMonths({ db, clock }: Context, memberId: string): Promise<Moved> {
  // No upper end: another node's clock may be ahead of this one's.
  const span = { member: memberId, after: clock.now() - TWELVE_MONTHS_MS, until: Number.MAX_SAFE_INTEGER };
  return db.selectNoFrom([movedIn(span).as('in'), movedOut(span).as('out')]).executeTakeFirstOrThrow();
}

/** Whether the member must be verified first. `more` is what they are about to bring in or take out. */
export async function needsIdentity(
  context: Context,
  member: Member,
  more: Partial<Moved> = {},
  settings?: Settings,
): Promise<boolean> {
  if (isVerified(member) || context.clock.now() < (member.identity_due_at ?? 0)) return false;
  const threshold = (settings ?? (await readSettings(context))).identity_threshold_cents;
  if (threshold === 0) return false;
  const moved = await movedInTwelveMonths(context, member.id);
  return Math.max(moved.in + (more.in ?? 0), moved.out + (more.out ?? 0)) > threshold;
}

/**
 * Refuses an unverified member who is past the threshold, or whom `more` would take past it. Call it with the member
 * locked, before they acquire parts or take money out, and never for money that has already arrived. Pass `settings` if
 * they have been read: a verified member then costs no query, and any other one.
 */
export async function requireIdentity(
  context: Context,
  member: Member,
  more: Partial<Moved> = {},
  settings?: Settings,
): Promise<void> {
  if (!(await needsIdentity(context, member, more, settings))) return;
  const threshold = money((await readSettings(context)).identity_threshold_cents, member.currency);
  throw new Refusal('identity_required', { threshold: moneyText(threshold) });
}
