import type { Context, Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { WireInput } from '#shared/office/api.ts';
import type { Command } from '#shared/office/command.ts';
import { commands, type CommandName } from '#shared/office/commands.ts';
import type { Approved } from '#shared/office/commands/approvals.ts';
import { fill, inEachLanguage } from '#shared/text.ts';
import type { Caller } from '../commands/handler.ts';
import { fromWire, savedName } from '../commands/input.ts';
import { findStaff } from '../staff/staff.ts';
import { stateOf, termsOf, type Proposal } from './proposals.ts';

const texts = {
  unknown: { en: 'There is no proposal {id}.', fr: 'La demande {id} n’existe pas.' },
  approved: {
    en: '{id} is no longer waiting: it was approved.',
    fr: 'La demande {id} a déjà été approuvée.',
  },
  declined: { en: '{id} is no longer waiting: it was declined.', fr: 'La demande {id} a été refusée.' },
  expired: { en: '{id} is no longer waiting: it has expired.', fr: 'La demande {id} a expiré.' },
  signIn: {
    en: 'A proposal is approved in the back office, where the approver has signed in.',
    fr: 'Une demande s’approuve dans l’administration, une fois connecté.',
  },
  own: {
    en: 'You made this proposal, so a colleague must approve it.',
    fr: 'Cette demande est la vôtre : un collègue doit l’approuver.',
  },
  noLongerAllowed: {
    en: 'Whoever proposed this may no longer do it. Decline it, and propose it again if it is still wanted.',
    fr: 'Son auteur n’a plus le droit de le faire. Refusez la demande, et refaites-la si elle reste utile.',
  },
  changed: {
    en: 'It would no longer do what was proposed, so nothing was carried out. Decline it, and have it proposed again.',
    fr: 'La demande n’aurait plus le même effet : rien n’a été exécuté. Refusez-la, pour qu’elle soit refaite.',
  },
};

async function waitingProposal(context: Context, id: string): Promise<Proposal> {
  const query = context.db.selectFrom('proposals').selectAll().where('id', '=', id);
  const found = await query.forUpdate().executeTakeFirst();
  if (!found) throw new OperatorError(fill(texts.unknown, { id }));
  const state = stateOf(context, found);
  if (state === 'waiting') return found;
  throw new OperatorError(fill(texts[state], { id }));
}

/** Refuses a proposal that is no longer waiting, so each is decided once. */
export async function closeProposal(
  tx: Transaction,
  id: string,
  decision: { state: 'approved' | 'declined'; decided_by: string; reason?: string },
): Promise<void> {
  await waitingProposal(tx, id);
  await tx.db
    .updateTable('proposals')
    .set({ ...decision, decided_at: tx.clock.now(), input: null })
    .where('id', '=', id)
    .execute();
}

/** Runs the proposed command again, as its proposer. It is kept only if its terms are still those that were shown. */
export async function approve(context: Context, id: string, caller: Caller<Approved>): Promise<Approved> {
  const approver = caller.staffId === null ? undefined : await findStaff(context, caller.staffId);
  if (!approver) throw new OperatorError(texts.signIn);
  const proposal = await waitingProposal(context, id);
  if (proposal.proposed_by === approver.id) throw new OperatorError(texts.own);
  const name = proposal.command as CommandName;
  const command = commands[name] as Command | undefined;
  const proposer = await findStaff(context, proposal.proposed_by);
  if (!command?.changes || !proposer || !command.roles.includes(proposer.role))
    throw new OperatorError(texts.noLongerAllowed);

  const input = JSON.parse(proposal.input ?? '{}') as WireInput;
  const progress = { kept: false };
  const { result } = await caller.runOther(name, fromWire(input), {
    name: proposer.name,
    staffId: proposer.id,
    staffEmail: proposer.email,
    approver,
    origin: caller.origin,
    yes: true,
    save: (content, fileName) => caller.save(content, fileName ?? savedName(command.fields, input)),
    async beforeKeeping(tx, decided, isLarge) {
      await closeProposal(tx, id, { state: 'approved', decided_by: approver.name });
      if (termsOf(tx, name, decided, isLarge) !== proposal.terms) throw new OperatorError(texts.changed);
      progress.kept = true;
    },
  });
  // A handler that finds nothing left to do never reaches its transaction.
  if (!progress.kept) throw new OperatorError(texts.changed);
  return { id, result, says: inEachLanguage((language) => command.says(result, true, language)) };
}
