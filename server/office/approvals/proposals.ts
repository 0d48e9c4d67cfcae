import type { Selectable, SelectQueryBuilder } from 'kysely';
import { recordChange } from '#server/platform/changes/changes.ts';
import { sign, transact, type Context } from '#server/platform/context.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { newReference } from '#server/platform/random.ts';
import type { WireInput } from '#shared/office/api.ts';
import type { Command } from '#shared/office/command.ts';
import { commands, type CommandName } from '#shared/office/commands.ts';
import { fill } from '#shared/text.ts';
import { DAY_MS } from '#shared/time.ts';
import { argumentsOf, fromWire } from '../commands/input.ts';
import { lockStaff, type Staff } from '../staff/staff.ts';

export const PROPOSAL_MS = 7 * DAY_MS;

export type Proposal = Selectable<Tables['proposals']>;

/** A hash of what a second person must agree to. Undefined if this result needs nobody's agreement. */
export function termsOf(context: Context, name: CommandName, result: object): string | undefined {
  const command: Command = commands[name];
  const terms = command.changes ? command.terms?.(result) : null;
  return terms === null || terms === undefined ? undefined : sign(context, 'terms', name, terms);
}

export function waitingProposals({ db, clock }: Context): SelectQueryBuilder<Tables, 'proposals', object> {
  return db
    .selectFrom('proposals')
    .where('state', '=', 'waiting')
    .where('proposed_at', '>', clock.now() - PROPOSAL_MS);
}

export interface Proposing {
  readonly name: CommandName;
  readonly input: WireInput;
  /** Without the references that were drawn and rolled back. */
  readonly result: object;
  readonly terms: string;
}

/** Returns its reference. */
export function propose(context: Context, staff: Staff, proposing: Proposing): Promise<string> {
  const { name, input, result, terms } = proposing;
  return transact(context, async (tx) => {
    // Makes two equal proposals take turns.
    await lockStaff(tx);
    const twin = await waitingProposals(tx).select('id').where('terms', '=', terms).executeTakeFirst();
    if (twin) {
      const text = {
        en: 'The same thing is already waiting for approval, as {id}.',
        fr: 'La même demande attend déjà une approbation, sous {id}.',
      };
      throw new OperatorError(fill(text, twin));
    }
    const [id, given] = [newReference(tx.random, 'PRO'), argumentsOf(commands[name].fields, fromWire(input))];
    await tx.db
      .insertInto('proposals')
      .values({
        id,
        command: name,
        input: JSON.stringify(input),
        arguments: JSON.stringify(given),
        result: JSON.stringify(result),
        terms,
        state: 'waiting',
        proposed_by: staff.id,
        proposed_at: tx.clock.now(),
      })
      .execute();
    await recordChange(tx, {
      by: staff.name,
      staffEmail: staff.email,
      command: 'approvals propose',
      arguments: [id, ...name.split(' '), ...given],
    });
    return id;
  });
}

/** Ends those proposed up to that instant which still wait. */
export async function expireProposals({ db }: Pick<Context, 'db'>, upTo: number): Promise<void> {
  await db
    .updateTable('proposals')
    .set({ state: 'expired', input: null })
    .where('state', '=', 'waiting')
    .where('proposed_at', '<=', upTo)
    .execute();
}

export async function tidyProposals(context: Context): Promise<void> {
  const weekAgo = context.clock.now() - PROPOSAL_MS;
  await expireProposals(context, weekAgo);
  await context.db
    .updateTable('proposals')
    .set({ file: null })
    .where('file', 'is not', null)
    .where('decided_at', '<=', weekAgo)
    .execute();
}
