import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  isMet,
  MAX_ALERTS,
  MAX_RULES,
  newsOfExpiry,
  newsOfRule,
  type Condition,
  type Rule,
  type Standing,
} from '#shared/alerts/alerts.ts';
import { pageOf, tellAll } from '#shared/alerts/wording.ts';
import type { LiveEvent } from '#shared/contract/events.ts';
import type { Order } from '#shared/contract/orders.ts';
import { MAX_PAGE_SIZE } from '#shared/contract/wire.ts';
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
import type { MemberState } from '../state.ts';
import { texts } from '../texts.ts';
import type { Vault } from '../vault/vault.ts';
import { loadAlerts, saveAlerts, type Kept } from './store.ts';

/** Live events fire rules at once. Asking is for what they missed. */
const ASK_EVERY_MS = 5 * MINUTE_MS;

export interface NativeNotice {
  readonly title: string;
  readonly body: string;
  readonly onClick: () => void;
}

export interface AlertOptions {
  readonly vault: Vault;
  readonly session: Session;
  readonly state: MemberState;
  readonly notify: (notice: NativeNotice) => void;
}

/** The price at which each rule was met, by the rule's id. */
type Met = Map<string, Money>;

interface Findings {
  readonly met: Met;
  /** The latest orders to have expired, if they were asked for. */
  readonly expired: readonly Order[] | undefined;
  readonly rows?: readonly DatedNews[];
  readonly cursor?: Kept['cursor'];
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
      return { rules: [...rules, { id: randomUUID(), painting, condition }] };
    });
    // The painting may have moved while the rule was being saved.
    this.askAgain();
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

  /** Events may have been lost, so the next `catchUp` asks the marketplace. */
  askAgain(): void {
    this.#askedAt = -Infinity;
  }

  /** An event may be older than a rule, so it only says which rules to ask the marketplace about. */
  async observe(events: readonly LiveEvent[]): Promise<void> {
    const { rules } = await this.#read();
    const likely = rules.filter(({ painting, condition }) =>
      events.some(
        (event) => event.type === 'painting' && event.painting_id === painting.id && isMet(condition, event),
      ),
    );
    const met: Met = new Map();
    await this.#askAbout(likely, met);
    const expired = events.some(({ type }) => type === 'orders') ? await this.#askExpired() : undefined;
    if (met.size > 0 || expired) await this.#raise({ met, expired });
  }

  /** After a sync: raises, as one burst, the mirror's new rows, and the rules met and orders expired unseen. */
  async catchUp(mirror: Mirror): Promise<void> {
    const { cursor, rules } = await this.#read();
    const met: Met = new Map();
    let expired: Order[] | undefined;
    if (performance.now() - this.#askedAt >= ASK_EVERY_MS) {
      this.#askedAt = performance.now();
      await this.#askAbout(rules, met);
      expired = await this.#askExpired();
    }
    const { epoch, last, syncedAt } = await mirror.query('status');
    if (syncedAt === null) return this.#raise({ met, expired });
    // A first sync, or the history of a restored marketplace, is not news.
    const follows = cursor !== null && (cursor.epoch ?? epoch) === epoch && cursor.seq < last;
    const rows = follows ? await mirror.query('news', cursor.seq, last) : [];
    return this.#raise({ met, expired, rows, cursor: { epoch, seq: last } });
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#turns.run(() => Promise.resolve());
  }

  async #ask(painting_id: string): Promise<Standing & { title: Text }> {
    const { data } = await this.#options.session.call('paintings.detail', { painting_id });
    return { ...data, price: data.listing_price };
  }

  /** Adds to `met` those of `rules` that hold now. One painting's failure spares the others. */
  async #askAbout(rules: readonly Rule[], met: Met): Promise<void> {
    for (const [id, group] of Map.groupBy(rules, (each) => each.painting.id)) {
      const asking = this.#ask(id).then(
        (now) => {
          for (const each of group) if (isMet(each.condition, now)) met.set(each.id, now.price);
        },
        (error: unknown) => {
          this.askAgain();
          throw error;
        },
      );
      await attempt('Checking an alert', asking);
    }
  }

  /** Undefined if the marketplace does not answer, in which case the next `catchUp` asks again. */
  async #askExpired(): Promise<Order[] | undefined> {
    let orders: Order[] | undefined;
    const asking = this.#options.session.call('order.list', { state: 'expired', limit: MAX_PAGE_SIZE });
    await attempt(
      'Looking for expired orders',
      asking.then(({ data }) => (orders = data.orders)),
    );
    if (!orders) this.askAgain();
    return orders;
  }

  async #raise({ met, expired, rows = [], cursor }: Findings): Promise<void> {
    const { state, notify } = this.#options;
    let burst: DatedNews[] = [];
    let newestId = '';
    await this.#change((kept) => {
      const t = Math.round(Date.now() + state.now.clockOffsetMs);
      const fired = kept.rules.flatMap((each) => {
        const price = met.get(each.id);
        return price ? [{ t, news: newsOfRule(each, price) }] : [];
      });
      const unseen = expired?.filter(({ reference_id }) => !kept.expired?.includes(reference_id)) ?? [];
      // What had expired before the first look is not news.
      const lapsed = (kept.expired ? unseen : []).map((order) => ({
        t: order.expires_at ?? t,
        news: newsOfExpiry(order),
      }));
      const known = [...unseen.map((order) => order.reference_id), ...(kept.expired ?? [])];
      burst = [...fired, ...lapsed, ...rows];
      const added = burst.slice(0, MAX_ALERTS).map((each) => ({ ...each, id: randomUUID(), read: false }));
      newestId = added[0]?.id ?? '';
      return {
        cursor: cursor ?? kept.cursor,
        // More than one answer holds, so that a late answer brings nothing back.
        expired: expired ? known.slice(0, 2 * MAX_PAGE_SIZE) : kept.expired,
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
    const locked = state.now.lock !== null;
    notify({
      title: locked ? 'Cimaise' : title[language],
      body: (locked ? texts.alertWhileLocked : body)[language],
      onClick: () => {
        if (this.#closed || state.now.lock) return;
        state.emit('navigate', pageOf(newest.news));
        void attempt('Marking an alert as read', this.markRead(newestId));
      },
    });
  }

  #read(): Promise<Kept> {
    return this.#turns.run(() => this.#load());
  }

  async #load(): Promise<Kept> {
    const { vault, state } = this.#options;
    return (this.#kept ??= await loadAlerts(vault, (keptAs) =>
      state.warn(fill(texts.alertsDamaged, { file: keptAs })),
    ));
  }

  #change(edit: (kept: Kept) => Partial<Kept>): Promise<void> {
    const { vault, state } = this.#options;
    return this.#turns.run(async () => {
      if (this.#closed) throw new Refusal('signed_out');
      const before = await this.#load();
      const after = { ...before, ...edit(before) };
      if (isDeepStrictEqual(after, before)) return;
      await saveAlerts(vault, after);
      this.#kept = after;
      state.update({ alertsRevision: state.now.alertsRevision + 1 });
    });
  }
}
