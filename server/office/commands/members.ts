import {
  clearFromMarket,
  disableAccount,
  enableAccount,
  freezeAccount,
  unfreezeAccount,
} from '#server/market/trading/restrictions.ts';
import { lockMember, type Member } from '#server/members/accounts/members.ts';
import {
  declineRequest,
  noRequest,
  pendingRequestOf,
  pendingRequests,
} from '#server/members/profile/disable-requests.ts';
import { removeSecondFactor } from '#server/members/security/second-factor.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { personalDataFile } from '#shared/contract/personal-data.ts';
import { wireInstant } from '#shared/contract/wire.ts';
import type { memberCommands } from '#shared/office/commands/members.ts';
import type { Disabled, Named } from '#shared/office/member-file.ts';
import { eraseMember } from '../members/erasure.ts';
import { countCancellable, fileOf, historyOf, ordersOf, strandedOf } from '../members/file.ts';
import { addNote, notesOf } from '../members/notes.ts';
import { countDownload, personalDataOf } from '../members/personal-data.ts';
import { printFile, printHistory, printMembers, printNotes, printOrders } from '../members/printing.ts';
import { findMembers } from '../members/search.ts';
import type { Caller, Handlers } from './handler.ts';
import { memberNamed } from './look-up.ts';
import { table } from './table.ts';

const named = ({ id, email }: Member): Named => ({ member_id: id, email });

/** A command that is one transaction on one member. */
function onMember<Input extends { email: string }>(
  work: (tx: Transaction, memberId: string, input: Input, by: string) => Promise<unknown>,
): { run(context: Context, input: Input, caller: Caller<Named>): Promise<Named> } {
  return {
    run: (_context, input, { commit, name }) =>
      commit(async (tx) => {
        const member = await memberNamed(tx, input.email);
        await work(tx, member.id, input, name);
        return named(member);
      }),
  };
}

async function disable(context: Context, member: Member, { commit }: Caller<Disabled>): Promise<Disabled> {
  const disabled = await commit(async (tx) => {
    await disableAccount(tx, member.id);
    const cancelled = await countCancellable(tx, member.id);
    return { ...named(member), cancelled, stranded: await strandedOf(tx, member) };
  });
  await clearFromMarket(context, member.id);
  return disabled;
}

export const memberHandlers: Handlers<typeof memberCommands> = {
  'member list': {
    run: (context, search) => findMembers(context, search),
    print: ({ members }, _done, { words, state, offset }) =>
      printMembers(
        members,
        words.length > 0 || state || offset ? 'No member matches.' : 'There is no member yet.',
      ),
  },
  'member show': {
    run: async (context, { email }) => ({ member: await fileOf(context, await memberNamed(context, email)) }),
    print: ({ member }) => printFile(member),
  },
  'member orders': {
    run: async (context, page) => ordersOf(context, await memberNamed(context, page.email), page),
    print: ({ orders }) => printOrders(orders),
  },
  'member history': {
    run: async (context, page) => historyOf(context, await memberNamed(context, page.email), page),
    print: ({ rows }) => printHistory(rows),
  },
  'member notes': {
    run: async (context, page) => notesOf(context, (await memberNamed(context, page.email)).id, page),
    print: ({ notes }) => printNotes(notes),
  },
  'member note': onMember((tx, id, { text }, by) => addNote(tx, id, by, text)),

  'member freeze': {
    async run(context, { email, reason }, { commit }) {
      const member = await memberNamed(context, email);
      const frozen = await commit(async (tx) => {
        await freezeAccount(tx, member.id, reason);
        return { ...named(member), cancelled: await countCancellable(tx, member.id) };
      });
      await clearFromMarket(context, member.id);
      return frozen;
    },
  },
  'member unfreeze': onMember(unfreezeAccount),
  'member disable': {
    run: async (context, { email }, caller) => disable(context, await memberNamed(context, email), caller),
  },
  'member enable': onMember(enableAccount),
  'member remove-authenticator': onMember(async (tx, id) => removeSecondFactor(tx, await lockMember(tx, id))),

  'member export': {
    async run(context, { email }, { commit, save }) {
      const member = await memberNamed(context, email);
      const file = personalDataFile(await personalDataOf(context, member));
      const exported = await commit(async (tx) => {
        await countDownload(tx, member.id);
        return named(member);
      });
      await save(file);
      return exported;
    },
  },
  'member erase': {
    run: (_context, { email }, { commit }) =>
      commit(async (tx) => {
        const { id } = await memberNamed(tx, email);
        await eraseMember(tx, id);
        return { member_id: id };
      }),
  },

  'disable-requests list': {
    run: async (context) => ({
      requests: (await pendingRequests(context)).map((each) => ({ ...each, t: wireInstant.encode(each.t) })),
    }),
    print: ({ requests }) =>
      table(
        requests,
        {
          Requested: ({ t }) => t.slice(0, 10),
          Member: ({ email }) => email,
          Reason: ({ reason }) => reason,
        },
        'No request is pending.',
      ),
  },
  'disable-requests accept': {
    async run(context, { email }, caller) {
      const member = await memberNamed(context, email);
      if (!(await pendingRequestOf(context, member.id))) throw noRequest(member.email);
      return disable(context, member, caller);
    },
  },
  'disable-requests decline': onMember((tx, id, { reason }) => declineRequest(tx, id, reason)),
};
