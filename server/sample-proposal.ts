import { runAsStaff } from './office/http/run-as-staff.ts';
import { findStaff } from './office/staff/staff.ts';
import type { Context } from './platform/context.ts';

/** Gives the practice market's staff something to approve, at its first start. */
export async function addSampleProposal(context: Context): Promise<void> {
  const proposer = await findStaff(context, 'sample-administrator');
  if (!proposer || (await context.db.selectFrom('proposals').select('id').limit(1).executeTakeFirst()))
    return;
  const input = { email: 'nina@staff.example', name: 'Nina Sample', role: 'support' };
  await runAsStaff(context, proposer, 'staff invite', { input });
}
