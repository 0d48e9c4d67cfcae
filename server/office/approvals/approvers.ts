import type { Context } from '#server/platform/context.ts';
import { approvingRoles } from '#shared/office/roles.ts';
import { currentStaff, type Staff } from '../staff/staff.ts';

/** The same people approve every command, so that a lone administrator is still watched by operations. */
export function isApprover({ role, joined_at }: Staff): boolean {
  return joined_at !== null && approvingRoles.includes(role);
}

export async function hasOtherApprover(context: Context, staffId: string): Promise<boolean> {
  return (await currentStaff(context).where('id', '!=', staffId).execute()).some(isApprover);
}
