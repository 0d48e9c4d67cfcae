import type { Money } from '#shared/money/money.ts';
import type { MemberState } from '../state.ts';

/** The notices of purchases that can still be resumed. One that the member has dismissed does not come back. */
export class UnfinishedNotices {
  readonly #state: MemberState;
  readonly #told = new Set<string>();

  constructor(state: MemberState) {
    this.#state = state;
  }

  /** `held` is the wallet's money that the purchase sets aside. */
  tell(reference: string, held: Money | null): void {
    if (this.#told.has(reference)) return;
    this.#told.add(reference);
    this.#state.notify({ kind: 'unfinished', reference, held });
  }

  /** The purchase has ended, or is on a screen again. */
  withdraw(reference: string): void {
    this.#told.delete(reference);
    for (const notice of this.#state.own.notices)
      if (notice.kind === 'unfinished' && notice.reference === reference) this.#state.dismiss(notice.id);
  }
}
