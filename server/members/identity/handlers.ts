import { transact, type Context } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import type { identityRoutes, IdentityStatus } from '#shared/contract/identity.ts';
import { money } from '#shared/money/money.ts';
import { lockMember, type Member } from '../accounts/members.ts';
import type { Handlers } from '../handler.ts';
import { addCheck, latestCheck } from './checks.ts';
import { failureCauses } from './failures.ts';
import { applyObservation, identityProvider, startCheck } from './online-checks.ts';
import { simulated } from './practice-provider.ts';
import { isVerified, movedInTwelveMonths, needsIdentity } from './threshold.ts';

export async function identityStatus(context: Context, member: Member): Promise<IdentityStatus> {
  const { currency, identity_due_at } = member;
  const settings = await readSettings(context);
  const moved = await movedInTwelveMonths(context, member.id);
  const check = await latestCheck(context, member.id);
  const threshold = settings.identity_threshold_cents;
  return {
    verified: isVerified(member),
    blocked: await needsIdentity(context, member, {}, settings),
    threshold: threshold === 0 ? null : money(threshold, currency),
    moved_in: money(moved.in, currency),
    moved_out: money(moved.out, currency),
    due_at: context.clock.now() < (identity_due_at ?? 0) ? identity_due_at : null,
    online: identityProvider(context) !== undefined,
    check: check ? { state: check.state, reason: check.failure && failureCauses[check.failure] } : null,
  };
}

export const identityHandlers: Handlers<typeof identityRoutes> = {
  'identity.status': (context, _input, { member }) => identityStatus(context, member),

  'identity.start': async (context, _input, { member }) => ({ url: await startCheck(context, member) }),

  'identity.simulate': (context, { outcome }, { member: { id } }) =>
    transact(context, async (tx) => {
      const member = await lockMember(tx, id);
      if (!isVerified(member)) {
        const check = await addCheck(tx, { member_id: id, method: 'practice', state: 'OPEN' });
        await applyObservation(tx, check, simulated(outcome, member));
      }
      return identityStatus(tx, await lockMember(tx, id));
    }),
};
