import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { MAX_ALERTS, newsOfExpiry, type Alert } from '#shared/alerts/alerts.ts';
import { newsOfOffers } from '#shared/alerts/news-of-offer.ts';
import { sameOrder } from '#shared/alerts/news-of-row.ts';
import { pageOf, summarise, tellAll } from '#shared/alerts/wording.ts';
import type { LiveEvent } from '#shared/contract/events.ts';
import type { MemberOffer } from '#shared/contract/offers.ts';
import type { Order } from '#shared/contract/orders.ts';
import { MAX_PAGE_SIZE } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { AlertList } from '#shared/ipc/alerts.ts';
import type { OperationRequest } from '#shared/ipc/operations.ts';
import { fill, type Text } from '#shared/text.ts';
import { MINUTE_MS } from '#shared/time.ts';
import type { Session } from '../account/session.ts';
import { attempt, Serial } from '../background.ts';
import type { Mirror } from '../books/mirror.ts';
import type { DatedNews } from '../books/news.ts';
import type { MemberState } from '../state.ts';
import { texts } from '../texts.ts';
import type { Vault } from '../vault/vault.ts';
import { exchange, takeIn, type Listed } from './exchange.ts';
import { loadAlerts, saveAlerts, type Kept } from './store.ts';

/** Live events bring alerts at once. Asking is for what they missed. */
const ASK_EVERY_MS = 5 * MINUTE_MS;

export interface NativeNotice {
  readonly title: string;
  readonly body: string;
  readonly onClick: () => void;
  /** The system did not show it, and this sentence tells the member why. */
  readonly onFailure: (why: Text) => void;
}

export interface AlertOptions {
  readonly vault: Vault;
  readonly session: Session;
  readonly state: MemberState;
  readonly notify: (notice: NativeNotice) => void;
}

interface Findings {
  /** The marketplace's list, if it was asked for. */
  readonly listed?: Listed | undefined;
  /** The latest orders to have expired, if they were asked for. */
  readonly expired?: readonly Order[] | undefined;
  /** The offers for the member's paintings, if they were asked for. */
  readonly offers?: readonly MemberOffer[] | undefined;
  readonly rows?: readonly DatedNews[];
  readonly cursor?: Kept['cursor'];
}

/**
 * One member's alerts. The marketplace keeps and fires those set on paintings, and this holds a copy. An alert is
 * listed in the same write that notes it as known, and the system is told only afterwards: nothing is announced twice.
 */
export class Alerts {
  readonly #options: AlertOptions;
  readonly #turns = new Serial();
  /** One exchange with the marketplace at a time, so that no list is taken in after a later one. */
  readonly #exchanges = new Serial();
  #kept: Kept | undefined;
  /** The words of the last banner that stood in for a notification. */
  #banner: Text | undefined;
  #askedAt = -Infinity;
  #closed = false;

  constructor(options: AlertOptions) {
    this.#options = options;
  }

  async list(): Promise<AlertList> {
    const { alerts, waiting, rules } = await this.#read();
    return { alerts, rules: [...waiting, ...rules] };
  }

  async addRule(wanted: OperationRequest<'alerts.addRule'>): Promise<void> {
    const { painting_id, kind } = wanted;
    const price = 'cents' in wanted && { follows: wanted.follows, threshold: wanted.cents / 100 };
    await this.#options.session.call('alerts.set', { painting_id, kind, ...price });
    await this.#refresh();
  }

  async removeRule(id: string): Promise<void> {
    const { session } = this.#options;
    const kept = await this.#read();
    // The marketplace can remove only what it has been handed.
    if (kept.rules.length > 0) await exchange(session, kept);
    await session.call('alerts.remove', { id });
    await this.#refresh();
  }

  markRead(id?: string): Promise<void> {
    return this.#acknowledge((alerts) =>
      alerts.map((each) => (id === undefined || each.id === id ? { ...each, read: true } : each)),
    );
  }

  clear(): Promise<void> {
    return this.#acknowledge(() => []);
  }

  /** Events may have been lost, so the next `catchUp` asks the marketplace. */
  askAgain(): void {
    this.#askedAt = -Infinity;
  }

  async observe(events: readonly LiveEvent[]): Promise<void> {
    // Everybody hears that the notices changed, but only a listed one can have been withdrawn.
    const listsNotice = this.#kept?.alerts.some(({ news }) => news.kind === 'notice');
    if (events.some(({ type }) => type === 'alerts' || (type === 'notices' && listsNotice)))
      await this.#refresh();
    const expired = events.some(({ type }) => type === 'orders') ? await this.#askExpired() : undefined;
    if (expired) await this.#raise({ expired });
    if (events.some(({ type }) => type === 'offers'))
      await this.#exchanges.run(async () => this.#raise({ offers: await this.#askOffers() }));
  }

  /** After a sync: raises, as one burst, the mirror's new rows, and the alerts, expiries and offers that went unseen. */
  catchUp(mirror: Mirror): Promise<void> {
    return this.#exchanges.run(() => this.#catchUp(mirror));
  }

  async #catchUp(mirror: Mirror): Promise<void> {
    const { cursor } = await this.#read();
    let asked: Findings = {};
    if (performance.now() - this.#askedAt >= ASK_EVERY_MS) {
      this.#askedAt = performance.now();
      asked = {
        listed: await this.#askListed(),
        expired: await this.#askExpired(),
        offers: await this.#askOffers(),
      };
    }
    const { epoch, last, syncedAt } = await mirror.query('status');
    if (syncedAt === null) return this.#raise(asked);
    // A first sync, or the history of a restored marketplace, is not news.
    const follows = cursor !== null && (cursor.epoch ?? epoch) === epoch && cursor.seq < last;
    const rows = follows ? await mirror.query('news', cursor.seq, last) : [];
    return this.#raise({ ...asked, rows, cursor: { epoch, seq: last } });
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#turns.run(() => Promise.resolve());
  }

  /** It works offline too: the marketplace is told at the next exchange. */
  async #acknowledge(edit: (alerts: Alert[]) => Alert[]): Promise<void> {
    await this.#change(({ alerts }) => ({ alerts: edit(alerts) }));
    if ((await this.#read()).fired.length > 0) void attempt('Acknowledging alerts', this.#refresh());
  }

  #refresh(): Promise<void> {
    return this.#exchanges.run(async () => this.#raise({ listed: await this.#askListed() }));
  }

  /** Undefined if the marketplace does not answer, in which case the next `catchUp` asks again. */
  async #ask<Answer>(what: string, asking: Promise<Answer>): Promise<Answer | undefined> {
    let answer: Answer | undefined;
    await attempt(
      what,
      asking.then((given) => (answer = given)),
    );
    if (!answer) this.askAgain();
    return answer;
  }

  async #askListed(): Promise<Listed | undefined> {
    return this.#ask('Reading the alerts on paintings', exchange(this.#options.session, await this.#read()));
  }

  async #askExpired(): Promise<Order[] | undefined> {
    const asking = this.#options.session.call('order.list', { state: 'expired', limit: MAX_PAGE_SIZE });
    return (await this.#ask('Looking for expired orders', asking))?.data.orders;
  }

  async #askOffers(): Promise<MemberOffer[] | undefined> {
    return (await this.#ask('Looking for offers', this.#options.session.call('offers.list', {})))?.data
      .offers;
  }

  async #raise({ listed, expired, offers, rows = [], cursor }: Findings): Promise<void> {
    const { state, notify } = this.#options;
    let burst: Alert[] = [];
    await this.#change((before) => {
      const t = Math.round(Date.now() + state.now.clockOffsetMs);
      const { kept, arrived } = listed ? takeIn(before, listed) : { kept: before, arrived: [] };
      const unseen = expired?.filter(({ reference_id }) => !kept.expired?.includes(reference_id)) ?? [];
      // What had expired before the first look is not news.
      const lapsed = (kept.expired ? unseen : []).map((order) => ({
        t: order.expires_at ?? t,
        news: newsOfExpiry(order),
      }));
      const known = [...unseen.map((order) => order.reference_id), ...(kept.expired ?? [])];
      const raised = [...lapsed, ...rows, ...newsOfOffers(offers ?? [], kept.offers)].map((each) => ({
        ...each,
        id: randomUUID(),
        read: false,
      }));
      const added = [...arrived, ...raised];
      // An order has one alert. Later fills bring it up to date, without telling the system again.
      const others = kept.alerts.filter((old) => !added.some(({ news }) => sameOrder(news, old.news)));
      // What was read on another device is listed, and not announced.
      burst = added.filter(
        ({ read, news }) => !read && !kept.alerts.some((old) => sameOrder(news, old.news)),
      );
      return {
        ...kept,
        cursor: cursor ?? kept.cursor,
        // More than one answer holds, so that a late answer brings nothing back.
        expired: expired ? known.slice(0, 2 * MAX_PAGE_SIZE) : kept.expired,
        offers: offers ? Object.fromEntries(offers.map((each) => [each.offer_id, each.state])) : kept.offers,
        alerts: [...added, ...others].slice(0, MAX_ALERTS),
      };
    });

    const [newest] = burst;
    const { notifications, privacy, language } = state.now.preferences;
    if (!newest || !notifications || this.#closed) return;
    const told = burst.map(({ news }) => news);
    const { title, body } = tellAll(told, { privately: privacy });
    const locked = state.now.lock !== null;
    notify({
      title: locked ? 'Cimaise' : title[language],
      body: (locked ? texts.alertWhileLocked : body)[language],
      onClick: () => {
        if (this.#closed || state.now.lock) return;
        state.emit('navigate', pageOf(newest.news));
        void attempt('Marking an alert as read', this.markRead(newest.id));
      },
      // Without amounts, since the banner may still be there when the privacy switch is turned on.
      onFailure: (why) => this.#showInWindow(summarise(told, { privately: true }), why),
    });
  }

  /** One banner at a time: the bell lists the earlier alerts. */
  #showInWindow(alert: Text, why: Text): void {
    const { state } = this.#options;
    const earlier = state.own.notices.find((each) => each.kind === 'message' && each.text === this.#banner);
    if (earlier) state.dismiss(earlier.id);
    this.#banner = fill(texts.alertNotShown, { alert, why });
    state.warn(this.#banner);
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
