import type { Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { newId } from '#server/platform/random.ts';
import { wireInstant } from '#shared/contract/wire.ts';
import type { Invited, ListedStaff, staffCommands } from '#shared/office/commands/staff.ts';
import { fill, type Language } from '#shared/text.ts';
import { isApprover } from '../approvals/approvers.ts';
import { canMailInvitations, sendInvitation } from '../staff/invitations.ts';
import { currentStaff, lockStaff, shutOut, staffNamed, type Staff } from '../staff/staff.ts';
import type { Caller, Handlers } from './handler.ts';
import { table, utcTime } from './table.ts';

/** Under four eyes neither the proposer nor the approver sees the link, since either could use it. */
async function invite(
  tx: Transaction,
  staff: Staff,
  language: Language,
  { staffId, origin }: Caller<Invited>,
): Promise<Invited> {
  const mailed = canMailInvitations(tx);
  const watched = (await lockStaff(tx)).some((each) => isApprover(each) && each.id !== staffId);
  const withheld = staffId !== null && watched && !tx.config.practice;
  if (withheld && !mailed) {
    throw new OperatorError({
      en: 'The link must reach that person alone, and this server cannot mail it (SMTP_URL and PUBLIC_URL). Whoever runs the server can make it on the command line.',
      fr: 'Le lien ne doit parvenir qu’à cette personne, et ce serveur ne peut pas l’envoyer (SMTP_URL et PUBLIC_URL). La personne qui gère le serveur peut le créer en ligne de commande.',
    });
  }
  if (staff.id === staffId && !mailed) {
    throw new OperatorError({
      en: 'You would be signed out before you could read your link, and this server cannot mail it. Whoever runs the server can make it on the command line.',
      fr: 'Votre session prendrait fin avant que vous ne lisiez le lien, et ce serveur ne peut pas l’envoyer. La personne qui gère le serveur peut le créer en ligne de commande.',
    });
  }
  const link = await sendInvitation(tx, staff, language, origin);
  return { name: staff.name, email: staff.email, role: staff.role, link: withheld ? null : link, mailed };
}

/** Staff cannot remove the last administrator. The command line can, since it can also invite a new one. */
function keepAnAdministrator(everybody: readonly Staff[], leaving: Staff, staffId: string | null): void {
  const stays = (each: Staff): boolean =>
    each.role === 'administrator' && each.joined_at !== null && each.id !== leaving.id;
  if (staffId === null || everybody.some(stays)) return;
  throw new OperatorError({
    en: 'That would leave no administrator. Name another first.',
    fr: 'Il ne resterait aucun administrateur. Nommez-en d’abord un autre.',
  });
}

function stateOf({ invitation_expires_at }: Staff, now: number): ListedStaff['state'] {
  if (invitation_expires_at === null) return 'active';
  return invitation_expires_at > now ? 'invited' : 'expired';
}

export const staffHandlers: Handlers<typeof staffCommands> = {
  'staff list': {
    async run(context) {
      const everybody = await currentStaff(context).orderBy('name').orderBy('email').execute();
      const staff = everybody.map((each) => ({
        name: each.name,
        email: each.email,
        role: each.role,
        state: stateOf(each, context.clock.now()),
        signed_in: each.signed_in_at === null ? null : wireInstant.encode(each.signed_in_at),
      }));
      return { staff, four_eyes: everybody.filter(isApprover).length > 1 };
    },
    print: ({ staff }) =>
      table(
        staff,
        {
          Name: ({ name }) => name,
          Address: ({ email }) => email,
          Role: ({ role }) => role,
          State: ({ state }) => state,
          'Last sign-in (UTC)': ({ signed_in }) => signed_in && utcTime(signed_in),
        },
        'There is no staff, so the back office is off. Run "staff invite".',
      ),
  },

  'staff invite': {
    run: (_context, { email, name, role, language }, caller) =>
      caller.commit(async (tx) => {
        if ((await lockStaff(tx)).some((each) => each.email === email)) {
          const text = {
            en: '{email} is on the staff already.',
            fr: '{email} fait déjà partie de l’équipe.',
          };
          throw new OperatorError(fill(text, { email }), { field: 'email' });
        }
        const fresh = { name, role, joined_at: null, removed_at: null, sample: 0 } as const;
        const staff = await tx.db
          .insertInto('staff')
          .values({ id: newId(tx.random), email, ...fresh })
          .onConflict((conflict) => conflict.column('email').doUpdateSet(fresh))
          .returningAll()
          .executeTakeFirstOrThrow();
        return invite(tx, staff, language, caller);
      }),
  },

  'staff reset': {
    run: (_context, { email, language }, caller) =>
      caller.commit(async (tx) => invite(tx, staffNamed(await lockStaff(tx), email), language, caller)),
  },

  'staff role': {
    run: (_context, { email, role }, { commit, staffId }) =>
      commit(async (tx) => {
        const everybody = await lockStaff(tx);
        const staff = staffNamed(everybody, email);
        if (role === staff.role) {
          const text = { en: '{email} has that role already.', fr: '{email} a déjà ce rôle.' };
          throw new OperatorError(fill(text, { email }), { field: 'role' });
        }
        keepAnAdministrator(everybody, staff, staffId);
        await tx.db.updateTable('staff').set({ role }).where('id', '=', staff.id).execute();
        return { name: staff.name, email, role, was: staff.role };
      }),
  },

  'staff remove': {
    run: (_context, { email }, { commit, staffId }) =>
      commit(async (tx) => {
        const everybody = await lockStaff(tx);
        const staff = staffNamed(everybody, email);
        keepAnAdministrator(everybody, staff, staffId);
        await shutOut(tx, staff.id);
        const { id, name, role } = staff;
        await tx.db.updateTable('staff').set({ removed_at: tx.clock.now() }).where('id', '=', id).execute();
        return { name, email, role };
      }),
  },
};
