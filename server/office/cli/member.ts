import { Command } from 'commander';
import { sql } from 'kysely';
import { disableAccount } from '#server/market/trading/interventions.ts';
import { lockMember } from '#server/members/accounts/members.ts';
import { removeSecondFactor } from '#server/members/security/second-factor.ts';
import { transact } from '#server/platform/context.ts';
import { wireInstant, wireMoney } from '#shared/contract/wire.ts';
import { formatMoney } from '#shared/money/format.ts';
import { isoCode, MAX_CENTS, money } from '#shared/money/money.ts';
import { MAX_WALLET_CENTS } from '#shared/rules/amounts.ts';
import { fold } from '#shared/text.ts';
import { utcDay } from '#shared/time.ts';
import { memberNamed } from '../commands/look-up.ts';
import { figures, table } from '../commands/table.ts';
import {
  operatorCommand,
  printResult,
  readingCommand,
  withMarketplace,
  type DataOptions,
} from './operator-command.ts';

const list = readingCommand('list')
  .description('list the members, with their wallets and transfer references')
  .argument('[words...]', 'only those with these words in their name, address or transfer reference')
  .action(async (words: string[], options: DataOptions) => {
    const records = await withMarketplace(options, 'refuse', ({ db }) =>
      db
        .selectFrom('members')
        .leftJoin('balances', (join) => join.onRef('owner', '=', 'id').onRef('asset', '=', 'currency'))
        .leftJoin('transfer_references', 'member_id', 'id')
        .select([
          'id',
          'email',
          'first_name',
          'last_name',
          'created_at',
          'disabled_at',
          'currency',
          'owed',
          'reference',
        ])
        // As text, since release 0.1.0 let a wallet grow beyond what a number holds exactly.
        .select(sql<string>`cast(coalesce(available, 0) as text)`.as('digits'))
        .orderBy('email')
        .execute(),
    );
    const wanted = fold(words.join(' ')).split(' ');
    const rows = records
      .map((row) => ({
        ...row,
        name: `${row.first_name} ${row.last_name}`,
        cents: Number(row.digits),
      }))
      .filter(({ name, email, reference }) =>
        wanted.every((word) => fold(`${name} ${email} ${reference ?? ''}`).includes(word)),
      );
    const members = rows.map(
      ({ id, email, name, created_at, disabled_at, cents, currency, owed, reference }) => ({
        id,
        email,
        name,
        t: wireInstant.encode(created_at),
        disabled: disabled_at !== null,
        wallet: { value: cents / 100, curr: currency },
        owed: wireMoney.encode(money(owed, currency)),
        transfer_reference: reference,
      }),
    );
    const shown = table(
      rows,
      {
        Member: ({ email }) => email,
        Name: ({ name }) => name,
        Joined: ({ created_at }) => utcDay(created_at),
        Wallet: figures(({ cents, digits, currency }) =>
          cents > MAX_CENTS
            ? `${digits.replace(/..$/, '.$&')} ${isoCode(currency)}`
            : formatMoney(money(cents, currency), 'en'),
        ),
        Owes: figures(({ owed, currency }) => (owed > 0 ? formatMoney(money(owed, currency), 'en') : null)),
        'Transfer reference': ({ reference }) => reference,
        Disabled: ({ disabled_at }) => (disabled_at === null ? null : utcDay(disabled_at)),
      },
      records.length === 0 ? 'There is no member yet.' : 'No member matches.',
    );
    const warnings = rows
      .filter(({ cents }) => cents > MAX_WALLET_CENTS)
      .map(
        ({ email }) =>
          `${email} holds more than a wallet can be credited. Find the mistake with "deposits list ${email}".`,
      );
    printResult(options, { ok: true, members }, [shown, ...warnings].join('\n'));
  });

const disable = operatorCommand('disable')
  .description(
    'shut a member out, and cancel their orders and reservations; their parts and wallet stay theirs',
  )
  .argument('<email>', 'the member’s')
  .action((email: string, options: DataOptions) =>
    withMarketplace(options, 'refuse', async (context) => {
      const member = await memberNamed(context, email);
      await disableAccount(context, member.id);
      printResult(options, { ok: true, member_id: member.id }, `${member.email} is disabled.`);
    }),
  );

const removeAuthenticator = operatorCommand('remove-authenticator')
  .description(
    'turn off the second factor of a member who has lost the app and the recovery codes, and mail them',
  )
  .argument('<email>', 'the member’s')
  .requiredOption('--reason <text>', 'how you checked who is asking, for the log')
  .action((email: string, options: DataOptions) =>
    withMarketplace(options, 'refuse', async (context) => {
      const member = await memberNamed(context, email);
      await transact(context, async (tx) => removeSecondFactor(tx, await lockMember(tx, member.id)));
      printResult(
        options,
        { ok: true, member_id: member.id },
        `${member.email} no longer has a second factor.`,
      );
    }),
  );

export const memberCommand = new Command('member')
  .description('list members, disable one, or remove a lost authenticator')
  .addCommand(list)
  .addCommand(disable)
  .addCommand(removeAuthenticator);
