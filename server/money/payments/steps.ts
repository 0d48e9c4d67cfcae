import type { Entry } from '#server/ledger/ledger.ts';
import type { Transaction } from '#server/platform/context.ts';

/** Numbers a step that a provider can make a locked purchase take any number of times. */
export async function nextStep({ db }: Transaction, reference: string, name: string): Promise<Entry['step']> {
  const entries = await db
    .selectFrom('ledger_entries')
    .select('step')
    .where('reference', '=', reference)
    .execute();
  const taken = entries.flatMap(({ step }) =>
    step.startsWith(`${name}:`) ? Number(step.split(':')[1]) : [],
  );
  return `${name}:${Math.max(0, ...taken) + 1}`;
}
