import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  isMet,
  MAX_ALERTS,
  MAX_RULES,
  newsOfRule,
  reaches,
  type Condition,
  type Rule,
  type Standing,
} from '#shared/alerts/alerts.ts';
import { pageOf, tellAll } from '#shared/alerts/wording.ts';
import type { LiveEvent } from '#shared/contract/events.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { AlertList } from '#shared/ipc/alerts.ts';
import type { OperationRequest } from '#shared/ipc/operations.ts';
import { money, type Money } from '#shared/money/money.ts';
import { fill, type Text } from '#shared/text.ts';
import { MINUTE_MS } from '#shared/time.ts';
import type { Session } from '../account/session.ts';
import { attempt, Serial } from '../background.ts';
import type { Mirror } from '../books/mirror.ts';
import type { DatedNews } from '../books/news.ts';
import type { State } from '../state.ts';
import { texts } from '../texts.ts';
import { loadAlerts, saveAlerts, type Kept } from './store.ts';

/** Live events fire rules at once. Asking is for what they missed. */
const ASK_EVERY_MS = 5 * MINUTE_MS;

export interface NativeNotice {
  readonly title: string;
  readonly body: string;
  readonly onClick: () => void;
}

export interface AlertOptions {
  readonly file: string;
  readonly session: Session;
  readonly state: State;
  readonly notify: (notice: NativeNotice) => void;
}

/** The price at which each rule was met, by the rule's id. */
type Met = Map<string, Money>;

interface Trade {
  readonly seq: number;
  readonly price: Money;
}

function firesRule({ seq, price }: Trade, { afterTrade, condition }: Rule): boolean {
  return seq > afterTrade && reaches(condition, price);
}

/**
 * One member's alerts. A rule leaves, or the cursor moves, in the same write that lists the alert, and the system is
 * told only afterwards: whatever is repeated or interrupted, nothing fires twice.
 */
export class Alerts {
  readonly #options: AlertOptions;
  readonly #turns = new Serial();
  #kept: Kept | undefined;
  #askedAt = -Infinity;
  #closed = false;

  constructor(options: AlertOptions) {
    this.#options = options;
  }

  async list(): Promise<AlertList> {
    const { alerts, rules } = await this.#read();
    return { alerts, rules };
  }

  async addRule(wanted: OperationRequest<'alerts.addRule'>): Promise<void> {
    const { painting_id: id } = wanted;
    const afterTrade = (await this.#lastTrade(id))?.seq ?? 0;
    const now = await this.#ask(id);
    const condition: Condition =
      'cents' in wanted
        ? { kind: wanted.kind, threshold: money(wanted.cents, now.price.currency) }
        : { kind: wanted.kind };
    if (isMet(condition, now)) throw new Refusal('alert_already_met');
    await this.#change(({ rules }) => {
      if (rules.some((each) => each.painting.id === id && isDeepStrictEqual(each.condition, condition)))
        return {};
      if (rules.length >= MAX_RULES) throw new Refusal('too_many_alerts', { max: MAX_RULES });
      const painting = { id, title: now.title };
      return { rules: [...rules, { id: randomUUID(), painting, condition, afterTrade }] };
    });
    // The painting may have moved while the rule was being saved.
    this.markPricesStale();
  }

  removeRule(id: string): Promise<void> {
    return this.#change(({ rules }) => ({ rules: rules.filter((each) => each.id !== id) }));
  }

  markRead(id?: string): Promise<void> {
    return this.#change(({ alerts }) => ({
      alerts: alerts.map((each) => (id === undefined || each.id === id ? { ...each, read: true } : each)),
    }));
  }

  clear(): Promise<void> {
    return this.#change(() => ({ alerts: [] }));
  }

  /** Events may have been lost, so the next `catchUp` asks for the prices. */
  markPricesStale(): void {
    this.#askedAt = -Infinity;
  }

  /** A trade fires a rule even if the price has gone back since. */
  async observe(events: readonly LiveEvent[]): Promise<void> {
    const { rules } = await this.#read();
    const met: Met = new Map();
    const likely: Rule[] = [];
    for (const each of rules) {
      const own = events.filter((event) => 'painting_id' in event && event.painting_id === each.painting.id);
      const trade = own.filter((event) => event.type === 'trade').find((event) => firesRule(event, each));
      if (trade) met.set(each.id, trade.price);
      // These events have no number, and so may be older than the rule.
      else if (own.some((event) => event.type === 'painting' && isMet(each.condition, event)))
        likely.push(each);
    }
    await this.#askAbout(likely, met);
    if (met.size > 0) await this.#raise(met);
  }

  /** After a sync: raises, as one burst, the mirror's new rows and the rules that came true unseen. */
  async catchUp(mirror: Mirror): Promise<void> {
    const { cursor, rules } = await this.#read();
    const met: Met = new Map();
    if (performance.now() - this.#askedAt >= ASK_EVERY_MS) {
      this.#askedAt = performance.now();
      await this.#askAbout(rules, met);
    }
    const { epoch, last, syncedAt } = await mirror.query('status');
    if (syncedAt === null) return this.#raise(met);
    // A first sync, or the history of a restored marketplace, is not news.
    const follows = cursor !== null && (cursor.epoch ?? epoch) === epoch && cursor.seq < last;
    const rows = follows ? await mirror.query('news', cursor.seq, last) : [];
    return this.#raise(met, rows, { epoch, seq: last });
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#turns.run(() => Promise.resolve());
  }

  async #ask(painting_id: string): Promise<Standing & { title: Text }> {
    const { data } = await this.#options.session.call('paintings.detail', { painting_id });
    return { ...data, price: data.listing_price };
  }

  async #lastTrade(painting_id: string): Promise<Trade | undefined> {
    const { data } = await this.#options.session.call('paintings.trades', { painting_id, limit: 1 });
    return data.trades[0];
  }

  /** Adds to `met` those of `rules` that the mark or the last trade meets. One painting's failure spares the others. */
  async #askAbout(rules: readonly Rule[], met: Met): Promise<void> {
    for (const [id, group] of Map.groupBy(rules, (each) => each.painting.id)) {
      const asking = Promise.all([this.#ask(id), this.#lastTrade(id)]).then(
        ([now, last]) => {
          for (const each of group) {
            if (last && firesRule(last, each)) met.set(each.id, last.price);
            else if (isMet(each.condition, now)) met.set(each.id, now.price);
          }
        },
        (error: unknown) => {
          this.markPricesStale();
          throw error;
        },
      );
      await attempt('Checking an alert', asking);
    }
  }

  async #raise(met: Met, rows: readonly DatedNews[] = [], cursor?: Kept['cursor']): Promise<void> {
    const { state, notify } = this.#options;
    let burst: DatedNews[] = [];
    let newestId = '';
    await this.#change((kept) => {
      const t = Math.round(Date.now() + state.now.clockOffsetMs);
      const fired = kept.rules.flatMap((each) => {
        const price = met.get(each.id);
        return price ? [{ t, news: newsOfRule(each, price) }] : [];
      });
      burst = [...fired, ...rows];
      const added = burst.slice(0, MAX_ALERTS).map((each) => ({ ...each, id: randomUUID(), read: false }));
      newestId = added[0]?.id ?? '';
      return {
        cursor: cursor ?? kept.cursor,
        rules: kept.rules.filter((each) => !met.has(each.id)),
        alerts: [...added, ...kept.alerts].slice(0, MAX_ALERTS),
      };
    });

    const [newest] = burst;
    const { notifications, privacy, language } = state.now.preferences;
    if (!newest || !notifications || this.#closed) return;
    const { title, body } = tellAll(
      burst.map(({ news }) => news),
      { privately: privacy },
    );
    notify({
      title: title[language],
      body: body[language],
      onClick: () => {
        if (this.#closed) return;
        state.emit('navigate', pageOf(newest.news));
        void attempt('Marking an alert as read', this.markRead(newestId));
      },
    });
  }

  #read(): Promise<Kept> {
    return this.#turns.run(() => this.#load());
  }

  async #load(): Promise<Kept> {
    const { file, state } = this.#options;
    return (this.#kept ??= await loadAlerts(file, (keptAs) =>
      state.warn(fill(texts.alertsDamaged, { file: keptAs })),
    ));
  }

  #change(edit: (kept: Kept) => Partial<Kept>): Promise<void> {
    const { file, state } = this.#options;
    return this.#turns.run(async () => {
      if (this.#closed) throw new Refusal('signed_out');
      const before = await this.#load();
      const after = { ...before, ...edit(before) };
      if (isDeepStrictEqual(after, before)) return;
      await saveAlerts(file, after);
      this.#kept = after;
      state.update({ alertsRevision: state.now.alertsRevision + 1 });
    });
  }
}
