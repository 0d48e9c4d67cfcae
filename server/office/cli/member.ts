import { Command } from 'commander';
import { disableAccount } from '#server/market/trading/interventions.ts';
import { wireInstant, wireMoney } from '#shared/contract/wire.ts';
import { formatMoney } from '#shared/money/format.ts';
import { money } from '#shared/money/money.ts';
import { fold } from '#shared/text.ts';
import { utcDay } from '#shared/time.ts';
import { memberNamed } from './look-up.ts';
import {
  operatorCommand,
  printResult,
  readingCommand,
  withMarketplace,
  type DataOptions,
} from './operator-command.ts';
import { figures, table } from './table.ts';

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
          'available',
          'reference',
        ])
        .orderBy('email')
        .execute(),
    );
    const wanted = fold(words.join(' ')).split(' ');
    const rows = records
      .map((row) => ({
        ...row,
        name: `${row.first_name} ${row.last_name}`,
        wallet: money(row.available ?? 0, row.currency),
      }))
      .filter(({ name, email, reference }) =>
        wanted.every((word) => fold(`${name} ${email} ${reference ?? ''}`).includes(word)),
      );
    const members = rows.map(({ id, email, name, created_at, disabled_at, wallet, reference }) => ({
      id,
      email,
      name,
      t: wireInstant.encode(created_at),
      disabled: disabled_at !== null,
      wallet: wireMoney.encode(wallet),
      transfer_reference: reference,
    }));
    const shown = table(
      rows,
      {
        Member: ({ email }) => email,
        Name: ({ name }) => name,
        Joined: ({ created_at }) => utcDay(created_at),
        Wallet: figures(({ wallet }) => formatMoney(wallet, 'en')),
        'Transfer reference': ({ reference }) => reference,
        Disabled: ({ disabled_at }) => (disabled_at === null ? null : utcDay(disabled_at)),
      },
      records.length === 0 ? 'There is no member yet.' : 'No member matches.',
    );
    printResult(options, { ok: true, members }, shown);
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

export const memberCommand = new Command('member')
  .description('list members, or disable one')
  .addCommand(list)
  .addCommand(disable);
