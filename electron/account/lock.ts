import { Refusal } from '#shared/failures/failure.ts';
import { isPractice } from '#shared/ipc/is-practice.ts';
import { FIRST_IDLE_TIME } from '#shared/ipc/lock.ts';
import type { OperationName } from '#shared/ipc/operations.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { attempt } from '../background.ts';
import type { State } from '../state.ts';
import type { Membership } from './membership.ts';

const OPEN_WHILE_LOCKED: readonly OperationName[] = [
  'terminal.state',
  'terminal.painted',
  'lock.engage',
  'lock.open',
  'lock.giveUp',
];

/** Keeps the window from the member's data until their secret is typed. Syncs and alerts go on behind it. */
export class Lock {
  readonly #state: State;
  readonly #membership: Membership;
  #idleMs = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(state: State, membership: Membership) {
    this.#state = state;
    this.#membership = membership;
    state.on('state', () => this.#followIdleTime());
    this.#followIdleTime();
  }

  /** Refuses while locked, unless `operation` is one that the lock screen needs. */
  admit(operation?: OperationName): void {
    if (this.#state.own.lock && !(operation && OPEN_WHILE_LOCKED.includes(operation)))
      throw new Refusal('locked');
  }

  async engage(): Promise<void> {
    const membership = this.#membership;
    const { account } = membership;
    if (this.#state.own.lock) return;
    if (account) this.#state.update({ lock: 'locked' });
    account?.takeOverFromPage();
    await membership.inTurn(() => membership.show(undefined));
    await account?.vault.written();
  }

  /** The system has locked or is going to sleep, or the member has been away. */
  engageByItself(): void {
    if (this.#guardsRealMoney) void attempt('Locking', this.engage());
  }

  /** The member has used the keyboard or the mouse. */
  noteActivity(): void {
    this.#timer?.refresh();
  }

  async open(secret: string): Promise<void> {
    const { account, claims } = this.#membership;
    if (!account) return claims.answer(secret);
    if (account.keyring.secret) await account.keyring.require(secret);
    if (account === this.#membership.account) this.#state.update({ lock: null });
  }

  /** The key stays in the keychain, so the books open again after a login with a new password. */
  async giveUp(): Promise<void> {
    const membership = this.#membership;
    const { lock } = this.#state.own;
    if (lock === 'locked') await membership.inTurn(() => membership.signOut({ keepKey: true }));
    else if (lock) await membership.claims.answer();
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  get #guardsRealMoney(): boolean {
    const { own, now } = this.#state;
    return !own.lock && [own, now].some((shown) => shown.member !== null && !isPractice(shown));
  }

  #followIdleTime(): void {
    const minutes = this.#state.own.preferences.lockAfterMinutes ?? FIRST_IDLE_TIME;
    const idleMs = this.#guardsRealMoney ? minutes * MINUTE_MS : 0;
    if (idleMs === this.#idleMs) return;
    this.#idleMs = idleMs;
    clearTimeout(this.#timer);
    this.#timer = idleMs > 0 ? setTimeout(() => this.engageByItself(), idleMs).unref() : undefined;
  }
}
