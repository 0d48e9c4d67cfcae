import type { Purchase } from '#shared/contract/buying.ts';
import { isRefusal } from '#shared/failures/failure.ts';
import { newsOf, type PaymentNews } from '#shared/ipc/payments.ts';
import { fill } from '#shared/text.ts';
import type { Session } from '../account/session.ts';
import { attempt } from '../background.ts';
import type { MemberState } from '../state.ts';
import { sha256 } from '../storage/files.ts';
import type { Vault } from '../vault/vault.ts';
import { paymentNotices } from './notices.ts';

/** Holds one file for each payment whose ending the member has not been told. */
const FOLDER = 'payments';

export interface PaymentsOptions {
  readonly vault: Vault;
  readonly session: Session;
  readonly state: MemberState;
}

/**
 * One member's purchases that are not paid yet. A card or PayPal payment that outlives its screen, or the program,
 * is never cancelled from here: it may be half paid. It is followed until the marketplace says how it ended.
 */
export class Payments {
  readonly #options: PaymentsOptions;
  /** Those that a screen is showing. */
  readonly #watched = new Set<string>();
  readonly #saidToBeOpen = new Set<string>();
  /** When each reservation that awaits its code or its payment page expires, by the marketplace's clock. */
  readonly #reserved = new Map<string, number>();

  constructor(options: PaymentsOptions) {
    this.#options = options;
  }

  /** Whether a reservation awaits its code or its payment page. */
  get hasReservation(): boolean {
    const now = Date.now() + this.#options.state.own.clockOffsetMs;
    return [...this.#reserved.values()].some((expiry) => expiry > now);
  }

  /** Notes the answer to a reservation, confirmation or cancellation, and returns what the window may see of it. */
  notePurchase(purchase: Purchase): object {
    if (purchase.state === 'RESERVED') this.#reserved.set(purchase.reference_id, purchase.expires_at);
    else this.#reserved.delete(purchase.reference_id);
    // The card is taken on the marketplace's own page, so the window has no use for what can charge it.
    return { ...purchase, stripe_publishable_key: null, payment_client_secret: null };
  }

  /** Call it before the payment page can be seen. */
  begin(reference: string): Promise<void> {
    this.#watched.add(reference);
    return this.#keep(reference);
  }

  async leave(reference: string): Promise<void> {
    await this.#keep(reference);
    this.#watched.delete(reference);
  }

  /** False if no screen was showing any. */
  leaveAll(): boolean {
    const any = this.#watched.size > 0;
    this.#watched.clear();
    return any;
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
    const { state } = this.#options;
    const news = await this.#ask(reference).catch((error: unknown) => {
      // As after a restore of the marketplace. Asking again would never help.
      if (!isRefusal(error, 'reservation_unknown')) throw error;
      return { ended: true, standing: 'unknown' } as const;
    });
    if (!news.ended && this.#saidToBeOpen.has(reference)) return;
    const stillOpen = fill(paymentNotices.open, { reference });
    if (news.ended) {
      const stale = state.own.notices.find(
        (each) => each.kind === 'message' && each.text.en === stillOpen.en,
      );
      if (stale) state.dismiss(stale.id);
      state.warn(fill(paymentNotices[news.standing], { reference }));
      await this.#forget(reference);
    } else {
      this.#saidToBeOpen.add(reference);
      state.warn(stillOpen);
    }
  }

  async #ask(reference_id: string): Promise<PaymentNews> {
    return newsOf((await this.#options.session.call('payment.status', { reference_id })).data);
  }

  async #list(): Promise<string[]> {
    return (await this.#options.vault.readAll(FOLDER)).map(String);
  }

  #keep(reference: string): Promise<void> {
    this.#reserved.delete(reference);
    return this.#options.vault.save(this.#fileOf(reference), reference);
  }

  #forget(reference: string): Promise<void> {
    return attempt('Clearing a payment', this.#options.vault.remove(this.#fileOf(reference)));
  }

  #fileOf(reference: string): string {
    return `${FOLDER}/${sha256(reference)}.txt`;
  }
}
