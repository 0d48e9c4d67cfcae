import { hash } from 'node:crypto';
import { readActivity } from '#server/ledger/activity.ts';
import { balanceOf } from '#server/ledger/ledger.ts';
import { withMonthlyPrices } from '#server/market/catalogue/price-history.ts';
import { rateNow } from '#server/market/rates/rates.ts';
import type { Handlers } from '#server/members/handler.ts';
import { readIdentity } from '#server/platform/marketplace.ts';
import { marketIndex } from '#shared/analytics/market-index.ts';
import { packRows } from '#shared/books/packed-rows.ts';
import { dayOf } from '#shared/books/series.ts';
import { totalValue } from '#shared/books/valuation.ts';
import type { bookRoutes } from '#shared/contract/books.ts';
import { majorUnits } from '#shared/contract/wire.ts';
import { money } from '#shared/money/money.ts';
import { convertIfPossible } from '#shared/money/rate.ts';
import { utcDay } from '#shared/time.ts';
import { downloadLink } from './downloads.ts';
import { artworkPage, historyPage, incomeOf, withWork } from './history.ts';
import { holdingsEver, holdingsNow, withOpenings } from './holdings.ts';
import { marketDays } from './market-days.ts';
import { publishedRates, seriesChanges, seriesVersions } from './series.ts';

export const bookHandlers: Handlers<typeof bookRoutes> = {
  async 'books.activity'(context, range, { member }) {
    const rows = await readActivity(context, member, range);
    return { epoch: (await readIdentity(context)).epoch, last: member.activity_count, rows };
  },

  async 'books.digest'(context, range, { member }) {
    return { digest: hash('sha256', packRows(await readActivity(context, member, range))) };
  },

  async 'books.paintings'(context, { since }, { member }) {
    const paintings = (await holdingsEver(context, member)).map((holding) => holding.painting);
    return {
      paintings: since === undefined ? paintings : await withOpenings(context, paintings, since),
      rate: await rateNow(context),
      today: utcDay(context.clock.now()),
      versions: await seriesVersions(
        context,
        paintings.map(({ id }) => id),
      ),
    };
  },

  async 'books.series'(context, { series }) {
    return { changes: await seriesChanges(context, series) };
  },

  async 'books.index'(context, { currency }) {
    const today = dayOf(context.clock.now());
    const published = await publishedRates(context);
    const rates = { days: published.map(([day]) => day), values: published.map(([, rate]) => rate) };
    return marketIndex(await marketDays(context, today), rates, currency, today);
  },

  async 'books.portfolio'(context, _input, { member }) {
    const { currency } = member;
    const holdings = await holdingsNow(context, member);
    return {
      quantity: holdings.reduce((parts, holding) => parts + holding.quantity, 0),
      total: totalValue(holdings, currency),
      dividend: await incomeOf(context, member),
      total_credit: money((await balanceOf(context, member.id, currency)).available, currency),
      currency,
    };
  },

  async 'books.parts'(context, { limit, offset }, { member, baseUrl }) {
    const holdings = await holdingsNow(context, member);
    const getParts = holdings.slice(offset, offset + limit).map(({ painting, ...holding }) => ({
      _id: painting.id,
      painting: { id: painting.id, img: painting.cover_img, title: painting.title, market: painting.market },
      part_price: holding.partPrice,
      percentage: holding.percentage,
      quantity: holding.quantity,
      total: holding.value,
      value_of_the_work: holding.valueOfWork,
    }));
    return { getParts, total: holdings.length, base_url: baseUrl };
  },

  async 'books.graph'(context, _input, { member }) {
    const held = (await holdingsNow(context, member)).map((holding) => holding.painting);
    const paintings = (await withMonthlyPrices(context, held)).map(({ id, title, prices }) => ({
      painting_id: id,
      painting_title: title,
      graph_lines: prices.map(({ date, price, rate }) => ({
        date,
        prices: convertIfPossible(price, member.currency, rate),
      })),
    }));
    return { paintings };
  },

  async 'books.purchases'(context, page, { member, baseUrl }) {
    const { rows, total } = await historyPage(context, member, 'PURCHASE', page);
    return { purchaseHistory: rows.map(withWork), total, base_url: baseUrl };
  },

  async 'books.sales'(context, page, { member, baseUrl }) {
    const { rows, total } = await historyPage(context, member, 'SALE', page);
    const saleHistory = rows.map((row) => ({
      ...withWork(row),
      part_sold: row.quantity,
      selling_amount: row.total_amount,
    }));
    return { saleHistory, total, base_url: baseUrl };
  },

  async 'books.dividends'(context, page, { member, baseUrl }) {
    const { rows, total } = await historyPage(context, member, 'DIVIDEND', page);
    const dividendHistory = rows.map((row) => ({
      ...withWork(row),
      owner_parts: row.quantity,
      amount: row.signed_amount,
    }));
    return { dividendHistory, total, base_url: baseUrl };
  },

  async 'books.artworks'(context, page, { member, baseUrl }) {
    return { ...(await artworkPage(context, member, page)), base_url: baseUrl };
  },

  async 'books.finance'(context, page, { member, baseUrl }) {
    const { rows, total } = await historyPage(context, member, 'FINANCE', page);
    const { currency } = member;
    const purchaseHistory = rows.map((row) => ({
      ...row,
      total_amount: { value: majorUnits(row.total_amount), curr: currency, currency },
    }));
    return { purchaseHistory, total, base_url: baseUrl };
  },

  async 'books.download'(context, { type, time_zone }, { member, language, baseUrl }) {
    const link = await downloadLink(context, {
      memberId: member.id,
      tab: type,
      language,
      timeZone: time_zone,
    });
    return { ...link, base_url: baseUrl };
  },
};
