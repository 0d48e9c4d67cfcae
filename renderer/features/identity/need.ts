import type { IdentityStatus } from '#shared/contract/identity.ts';

/** The share of the threshold from which a member is told of it. */
const NEAR = 0.75;

/** Why an unverified member should be told of the threshold now, if they should. */
export function needOf(
  status: IdentityStatus,
  refused: boolean,
): 'blocked' | 'refused' | 'due' | 'near' | null {
  const { verified, blocked, threshold, moved_in, moved_out } = status;
  if (verified || !threshold) return null;
  if (blocked) return 'blocked';
  if (refused) return 'refused';
  const moved = Math.max(moved_in.cents, moved_out.cents);
  if (moved > threshold.cents) return 'due';
  return moved >= threshold.cents * NEAR ? 'near' : null;
}
