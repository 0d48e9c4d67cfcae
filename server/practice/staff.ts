import type { Context } from '#server/platform/context.ts';
import type { Role } from '#shared/office/roles.ts';

const names: Readonly<Record<Role, string>> = {
  administrator: 'Ada Sample',
  operations: 'Oscar Sample',
  support: 'Suzanne Sample',
  auditor: 'Aurel Sample',
};

/** One of each role. Whoever was removed or given another role is put back at each start. */
export async function addSampleStaff({ db, clock }: Context): Promise<void> {
  for (const [role, name] of Object.entries(names) as [Role, string][]) {
    const usual = { name, role, joined_at: clock.now(), removed_at: null, sample: 1 } as const;
    await db
      .insertInto('staff')
      .values({ id: `sample-${role}`, email: `${role}@staff.example`, ...usual })
      .onConflict((conflict) => conflict.column('email').doUpdateSet(usual))
      .execute();
  }
}
