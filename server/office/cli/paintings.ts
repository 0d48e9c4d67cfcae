import { Command } from 'commander';
import { sql } from 'kysely';
import { ISSUER } from '#server/ledger/accounts.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { formatCount, formatMoney } from '#shared/money/format.ts';
import { money } from '#shared/money/money.ts';
import { Market, symbolOf } from '#shared/parts.ts';
import { fold } from '#shared/text.ts';
import { figures, table } from '../commands/table.ts';
import { printResult, readingCommand, withMarketplace, type DataOptions } from './operator-command.ts';
import { choiceOption } from './options.ts';

const TITLE_WIDTH = 40;
const sales = { [Market.announced]: 'announced', [Market.primary]: 'primary', [Market.resale]: 'resale' };

const shortened = (text: string): string =>
  text.length > TITLE_WIDTH ? `${text.slice(0, TITLE_WIDTH - 1)}…` : text;

const list = readingCommand('list')
  .description('list the paintings with their symbols, and how far each sale has gone')
  .argument('[words...]', 'only those with these words in their symbol, id, title or artist')
  .addOption(choiceOption('--sale <state>', 'only those in this state', Object.values(sales)))
  .action(async (words: string[], options: DataOptions & { sale?: string }) => {
    const records = await withMarketplace(options, 'refuse', ({ db }) =>
      db
        .selectFrom('paintings')
        .innerJoin('artists', 'artists.id', 'artist_id')
        .leftJoin('balances', (join) => join.onRef('asset', '=', 'paintings.id').on('owner', '=', ISSUER))
        .select(['paintings.id', 'number', 'title_en', 'title_fr', 'name', 'market', 'total_parts'])
        .select(['currency', 'issue_price', 'mark', 'last_price', 'trade_count', 'halt_reason'])
        .select(['import_id', 'year', 'priced'])
        .select(sql<number>`total_parts - coalesce(available + held, 0)`.as('sold'))
        .orderBy('number')
        .execute(),
    );
    const wanted = fold(words.join(' ')).split(' ');
    const rows = records.filter(({ number, import_id, title_en, title_fr, name, market }) => {
      const text = fold(`${symbolOf(number)} ${import_id ?? ''} ${title_en} ${title_fr} ${name}`);
      return (options.sale ?? sales[market]) === sales[market] && wanted.every((word) => text.includes(word));
    });
    const paintings = rows.map((row) => ({
      id: row.id,
      symbol: symbolOf(row.number),
      import_id: row.import_id,
      title: row.title_en,
      artist: row.name,
      year: row.year,
      sale: sales[row.market],
      parts: row.total_parts,
      sold: row.sold,
      trades: row.trade_count,
      issue_price: row.priced ? wireMoney.encode(money(row.issue_price, row.currency)) : null,
      last_price: row.last_price === null ? null : wireMoney.encode(money(row.last_price, row.currency)),
      mark: row.priced ? wireMoney.encode(money(row.mark, row.currency)) : null,
      halt_reason: row.halt_reason,
    }));
    const shown = table(
      rows,
      {
        Symbol: ({ number }) => symbolOf(number),
        ...(rows.some(({ import_id }) => import_id) && { Id: (row: (typeof rows)[number]) => row.import_id }),
        Title: ({ title_en }) => shortened(title_en),
        Artist: ({ name }) => shortened(name),
        Sale: ({ market, halt_reason }) => `${sales[market]}${halt_reason === null ? '' : ', halted'}`,
        Parts: figures(({ total_parts }) => formatCount(total_parts, 'en')),
        Sold: figures(({ sold }) => formatCount(sold, 'en')),
        Trades: figures(({ trade_count }) => formatCount(trade_count, 'en')),
        Issue: figures((row) =>
          row.priced ? formatMoney(money(row.issue_price, row.currency), 'en') : null,
        ),
        Last: figures((row) =>
          row.last_price === null ? null : formatMoney(money(row.last_price, row.currency), 'en'),
        ),
        Mark: figures((row) => (row.priced ? formatMoney(money(row.mark, row.currency), 'en') : null)),
      },
      records.length === 0 ? 'There is no painting yet: "import" loads them.' : 'No painting matches.',
    );
    printResult(options, { ok: true, paintings }, shown);
  });

export const paintingsCommand = new Command('paintings')
  .description('list the paintings and their sales')
  .addCommand(list, { isDefault: true });
