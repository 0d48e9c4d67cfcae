import { rateNow } from '#server/market/rates/rates.ts';
import { haltOf } from '#server/market/trading/halted.ts';
import type { Member } from '#server/members/accounts/members.ts';
import type { Handlers } from '#server/members/handler.ts';
import type { Context } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import { dayOf } from '#shared/books/series.ts';
import type { ScreenedWork, screenerRoutes } from '#shared/contract/screener.ts';
import { majorUnits } from '#shared/contract/wire.ts';
import { money, mulDiv, percentChange } from '#shared/money/money.ts';
import { convertIfPossible } from '#shared/money/rate.ts';
import { Market, symbolOf } from '#shared/parts.ts';
import { baseDays, readFacts, type DatedPeriod, type Facts } from './facts.ts';

const percentOf = (part: number, whole: number): number => mulDiv(part, 10_000, whole) / 100;

function changesOf(facts: Facts, days: Record<DatedPeriod, number>): ScreenedWork['change'] {
  const { mark, issue_price, created_at, trade_count } = facts;
  // No closing mark is stored before the first trade, so nothing dates a move made by then.
  const beforeTrades = trade_count > 0 || mark === issue_price ? issue_price : null;
  const over = (period: DatedPeriod): number | null => {
    const base = facts[`mark_${period}`] ?? (dayOf(created_at) <= days[period] ? beforeTrades : null);
    return base === null ? null : percentChange(base, mark);
  };
  return {
    day: over('day'),
    week: over('week'),
    month: over('month'),
    quarter: over('quarter'),
    ytd: over('ytd'),
    year: over('year'),
    issue: percentChange(issue_price, mark),
  };
}

/** What can be bought now, and from what price. */
function offerOf({ market, ask, listed, unsold, issue_price }: Facts): { ask: number | null; parts: number } {
  if (market === Market.resale) return { ask, parts: listed ?? 0 };
  return market === Market.primary && unsold ? { ask: issue_price, parts: unsold } : { ask: null, parts: 0 };
}

async function screenWorks(
  context: Context,
  member: Member,
  ids?: readonly string[],
): Promise<ScreenedWork[]> {
  const now = context.clock.now();
  const days = baseDays(now);
  const rate = await rateNow(context);
  const settings = await readSettings(context);
  return (await readFacts(context, member.id, ids)).map((facts) => {
    const { mark, bid, last_price, valuation, valued_on, total_parts, currency } = facts;
    const shown = (cents: number): number =>
      majorUnits(convertIfPossible(money(cents, currency), member.currency, rate));
    const { ask, parts } = offerOf(facts);
    const own = facts.own_parts ?? 0;
    return {
      id: facts.id,
      symbol: symbolOf(facts.number),
      title: { en: facts.title_en, fr: facts.title_fr },
      year: facts.year,
      artist: { id: facts.artist_id, name: facts.artist },
      cover_thumb: facts.thumbnail,
      market: facts.market,
      life: facts.life,
      halt: haltOf(settings, facts),
      curr: rate === null ? currency : member.currency,
      mark: shown(mark),
      last: last_price === null ? null : shown(last_price),
      bid: bid === null ? null : shown(bid),
      ask: ask === null ? null : shown(ask),
      spread: bid === null || ask === null ? null : percentOf(2 * (ask - bid), ask + bid),
      change: changesOf(facts, days),
      volume: shown(facts.volume ?? 0),
      premium: valuation === null ? null : percentChange(valuation, mark),
      valuation_age: valued_on === null ? null : Math.max(0, dayOf(now) - dayOf(Date.parse(valued_on))),
      yield: percentOf(facts.income ?? 0, mark * total_parts),
      holders: facts.holders ?? 0,
      available_part: parts,
      painting_price: shown(mark * total_parts),
      part_quantity: own,
      holding_value: shown(mark * own),
    };
  });
}

export const screenerHandlers: Handlers<typeof screenerRoutes> = {
  'screener.all': async (context, _input, { member, baseUrl }) => ({
    works: await screenWorks(context, member),
    base_url: baseUrl,
  }),

  'screener.some': async (context, { painting_ids }, { member, baseUrl }) => ({
    works: await screenWorks(context, member, painting_ids),
    base_url: baseUrl,
  }),
};
