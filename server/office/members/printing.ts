import { formatCount } from '#shared/money/format.ts';
import { shownAmount } from '#shared/office/command.ts';
import type {
  ListedMember,
  MemberFile,
  MemberNote,
  MemberOrder,
  MemberRow,
} from '#shared/office/member-file.ts';
import { MAX_WALLET_CENTS } from '#shared/rules/amounts.ts';
import { figures, harmless, table, utcTime } from '../commands/table.ts';

const walletOf = ({ wallet, oversized_wallet }: ListedMember): string =>
  oversized_wallet ?? shownAmount(wallet, 'en');
const debtOf = ({ owed }: ListedMember): string | null => (owed.value > 0 ? shownAmount(owed, 'en') : null);

export function printMembers(members: readonly ListedMember[], whenEmpty: string): string {
  const shown = table(
    members,
    {
      Member: ({ email }) => email,
      Name: ({ name }) => name,
      Joined: ({ t }) => t.slice(0, 10),
      Wallet: figures(walletOf),
      Owes: figures(debtOf),
      'Transfer reference': ({ transfer_reference }) => transfer_reference,
      Frozen: ({ state }) => (state === 'frozen' ? 'yes' : null),
      Disabled: ({ disabled_at }) => disabled_at?.slice(0, 10),
    },
    whenEmpty,
  );
  const warnings = members
    .filter(({ wallet }) => wallet.value > MAX_WALLET_CENTS / 100)
    .map(
      ({ email }) =>
        `${email} holds more than a wallet can be credited. Find the mistake with "deposits list ${email}".`,
    );
  return [shown, ...warnings].join('\n');
}

export function printFile(member: MemberFile): string {
  const { bank } = member;
  const facts = {
    Name: member.name,
    'E-mail': member.email,
    Phone: member.phone,
    Country: member.country,
    Born: member.birth_date,
    Joined: member.t.slice(0, 10),
    State: member.state,
    'Frozen because': member.frozen_reason,
    'Asks to be disabled': member.disable_request?.reason,
    'Last sign-in (UTC)': member.last_sign_in && utcTime(member.last_sign_in),
    'Bank account': bank && `${bank.iban}, ${bank.account_owner}`,
    'Transfer reference': member.transfer_reference,
    Wallet: walletOf(member),
    'Set aside': shownAmount(member.held, 'en'),
    Owes: debtOf(member),
  };
  const holdings = table(
    member.holdings,
    {
      Painting: ({ symbol }) => symbol,
      Title: ({ title }) => title.en,
      Parts: figures(({ parts }) => formatCount(parts, 'en')),
      Value: figures(({ value }) => shownAmount(value, 'en')),
    },
    'No parts.',
  );
  const lines = Object.entries(facts).flatMap(([label, value]) =>
    value ? [`${label.padEnd(21)}${harmless(value)}`] : [],
  );
  return [...lines, '', holdings].join('\n');
}

export function printOrders(orders: readonly MemberOrder[]): string {
  return table(
    orders,
    {
      'Placed (UTC)': ({ t }) => utcTime(t),
      Reference: ({ reference_id }) => reference_id,
      Painting: ({ symbol }) => symbol,
      Side: ({ side }) => side.toLowerCase(),
      Price: figures(({ price }) => shownAmount(price, 'en')),
      Parts: figures(({ parts }) => formatCount(parts, 'en')),
      Filled: figures(({ filled_parts }) => formatCount(filled_parts, 'en')),
      State: ({ state }) => state.toLowerCase(),
    },
    'No order.',
  );
}

export function printHistory(rows: readonly MemberRow[]): string {
  return table(
    rows,
    {
      'When (UTC)': ({ t }) => utcTime(t),
      What: ({ label, status }) =>
        status === 'COMPLETED' ? label.en : `${label.en}, ${status.toLowerCase()}`,
      Reference: ({ reference_id }) => reference_id,
      Painting: ({ painting }) => painting?.symbol,
      Parts: figures(({ parts_change }) => parts_change || null),
      Amount: figures(({ amount }) => shownAmount(amount, 'en')),
      Note: ({ note }) => note,
    },
    'Nothing has moved.',
  );
}

export function printNotes(notes: readonly MemberNote[]): string {
  return table(
    notes,
    { 'Written (UTC)': ({ t }) => utcTime(t), By: ({ author }) => author, Note: ({ text }) => text },
    'No note.',
  );
}
