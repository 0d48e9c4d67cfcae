import { isRefusal } from '#shared/failures/failure.ts';
import { newsOf, type PaymentNews } from '#shared/ipc/payments.ts';
import { fill } from '#shared/text.ts';
import { attempt } from '../background.ts';
import { callingPage, takeFromPage, type OnPage } from '../ipc/caller.ts';
import { sha256 } from '../storage/files.ts';
import { paymentNotices } from './notices.ts';
import type { FollowingOptions, Reservations } from './reservations.ts';

/** Holds one file for each payment whose ending the member has not been told. */
const FOLDER = 'payments';

/**
 * One member's card and PayPal payments. A payment that outlives its screen, or the program,
 * is never cancelled from here: it may be half paid. It is followed until the marketplace says how it ended.
 */
export class Payments {
  readonly #options: FollowingOptions;
  readonly #reservations: Reservations;
  /** Those that a screen is showing. */
  readonly #watched = new Map<string, OnPage>();

  constructor(options: FollowingOptions, reservations: Reservations) {
    this.#options = options;
    this.#reservations = reservations;
  }

  /** Call it before the payment page can be seen. */
  begin(reference: string): Promise<void> {
    this.#watched.set(reference, { page: callingPage.getStore() });
    return this.#keep(reference);
  }

  async leave(reference: string): Promise<void> {
    await this.#keep(reference);
    this.#watched.delete(reference);
  }

  /** False if no screen was showing any. */
  leaveAll(page?: number): boolean {
    return takeFromPage(this.#watched, page).length > 0;
  }

  async check(reference_id: string): Promise<PaymentNews> {
    const news = await this.#ask(reference_id);
    if (news.ended && this.#watched.has(reference_id)) await this.#forget(reference_id);
    return news;
  }

  /** Asks about the payments that nobody is watching, and tells the member. */
  async followUp(): Promise<void> {
    for (const reference of await this.#list()) {
      if (!this.#watched.has(reference)) await attempt('Following a payment', this.#follow(reference));
    }
  }

  /** Whether one may still be paid. If the marketplace cannot say, only those on a screen count. */
  async underWay(): Promise<boolean> {
    for (const reference of await this.#list()) {
      const news = await this.#ask(reference).catch(() => undefined);
      if (news ? !news.ended : this.#watched.has(reference)) return true;
    }
    return false;
  }

  async #follow(reference: string): Promise<void> {
    const { state, unfinished } = this.#options;
    const news = await this.#ask(reference).catch((error: unknown) => {
      // As after a restore of the marketplace. Asking again would never help.
      if (!isRefusal(error, 'reservation_unknown')) throw error;
      return { ended: true, standing: 'unknown' } as const;
    });
    // The member resumed it while the question was on its way.
    if (this.#watched.has(reference)) return;
    if (!news.ended) return unfinished.tell(reference, null);
    unfinished.withdraw(reference);
    state.warn(fill(paymentNotices[news.standing], { reference }));
    await this.#forget(reference);
  }

  async #ask(reference_id: string): Promise<PaymentNews> {
    return newsOf((await this.#options.session.call('payment.status', { reference_id })).data);
  }

  async #list(): Promise<string[]> {
    return (await this.#options.vault.readAll(FOLDER)).map(String);
  }

  /** From here on it is followed as a payment, and no longer as a reservation. */
  async #keep(reference: string): Promise<void> {
    await this.#options.vault.save(this.#fileOf(reference), reference);
    await this.#reservations.forget(reference);
  }

  #forget(reference: string): Promise<void> {
    return attempt('Clearing a payment', this.#options.vault.remove(this.#fileOf(reference)));
  }

  #fileOf(reference: string): string {
    return `${FOLDER}/${sha256(reference)}.txt`;
  }
}
