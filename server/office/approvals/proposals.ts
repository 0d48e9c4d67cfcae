import { sql, type Expression, type Selectable, type SqlBool } from 'kysely';
import { recordChange } from '#server/platform/changes/changes.ts';
import { sign, transact, type Context } from '#server/platform/context.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { newReference } from '#server/platform/random.ts';
import type { WireInput } from '#shared/office/api.ts';
import type { Command } from '#shared/office/command.ts';
import { commands, type CommandName } from '#shared/office/commands.ts';
import type { ProposalState, ProposalWording } from '#shared/office/commands/approvals.ts';
import { fill, inEachLanguage } from '#shared/text.ts';
import { DAY_MS } from '#shared/time.ts';
import { argumentsOf, fromWire } from '../commands/input.ts';
import { lockStaff, type Staff } from '../staff/staff.ts';

const PROPOSAL_MS = 7 * DAY_MS;

export type Proposal = Selectable<Tables['proposals']>;

/** A hash of what a second person must agree to. Undefined if this result needs nobody's agreement. */
export function termsOf(
  context: Context,
  name: CommandName,
  result: object,
  isLarge: boolean,
): string | undefined {
  const command: Command = commands[name];
  const terms = command.changes ? command.terms?.(result, isLarge) : null;
  return terms === null || terms === undefined ? undefined : sign(context, 'terms', name, terms);
}

/** This and `stateOf` do not wait for `tidyProposals` to mark an old one as expired. */
export function isWaiting({ clock }: Context): Expression<SqlBool> {
  return sql<SqlBool>`(state = 'waiting' and proposed_at > ${clock.now() - PROPOSAL_MS})`;
}

export function stateOf(
  { clock }: Context,
  { state, proposed_at }: Pick<Proposal, 'state' | 'proposed_at'>,
): ProposalState {
  return state === 'waiting' && proposed_at <= clock.now() - PROPOSAL_MS ? 'expired' : state;
}

export interface Proposing {
  readonly name: CommandName;
  readonly input: WireInput;
  /** Without the references that were drawn and rolled back. */
  readonly result: object;
  readonly terms: string;
}

function wordingOf({ name, input, result }: Proposing): ProposalWording {
  const command: Command = commands[name];
  const typed = fromWire(input);
  const given = Object.entries(command.fields).flatMap(([key, { label, choices }]) => {
    const values = [typed[key] ?? false].flat().filter((value) => value !== false);
    const text = values
      .map((value) => (value === true ? '✓' : typeof value === 'string' ? value : value.name))
      .join('\n');
    return values.length === 0 ? [] : [{ label, value: choices?.[text] ?? { en: text, fr: text } }];
  });
  const says = inEachLanguage((language) => (command.changes ? command.says(result, false, language) : ''));
  return { title: command.title, says, given };
}

/** Returns its reference. */
export function propose(context: Context, staff: Staff, proposing: Proposing): Promise<string> {
  const { name, input, terms } = proposing;
  return transact(context, async (tx) => {
    // Makes two equal proposals take turns.
    await lockStaff(tx);
    const twin = await tx.db
      .selectFrom('proposals')
      .select('id')
      .where(isWaiting(tx))
      .where('terms', '=', terms)
      .executeTakeFirst();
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
        wording: JSON.stringify(wordingOf(proposing)),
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

export function tidyProposals(context: Context): Promise<void> {
  return expireProposals(context, context.clock.now() - PROPOSAL_MS);
}
