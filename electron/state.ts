import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { TerminalEvents } from '#shared/ipc/bridge.ts';
import type { Notice, Preferences, TerminalState } from '#shared/ipc/state.ts';
import type { Text } from '#shared/text.ts';
import { anonymous, NOBODY, withPersonal } from './settings/personal.ts';

const MAX_NOTICES = 50;

/** The fields that speak of a member, as they are without one. */
const NO_MEMBER = {
  member: null,
  copy: null,
  sync: { running: false, lastAt: null },
  export: null,
  notices: [],
} as const satisfies Partial<TerminalState>;

type WithoutId<Each> = Each extends unknown ? Omit<Each, 'id'> : never;

/** What the window is told. Its events are those of the bridge. */
export class State extends EventEmitter<{ [Name in keyof TerminalEvents]: [TerminalEvents[Name]] }> {
  #own: TerminalState;
  #overrides: Partial<TerminalState> = {};
  #now: TerminalState;
  #publishing = false;

  constructor(version: string, preferences: Preferences) {
    super();
    this.#now = this.#own = {
      version,
      preferences,
      connection: { status: 'connecting', progress: null },
      marketplace: null,
      origin: null,
      clockOffsetMs: 0,
      ...NO_MEMBER,
      lock: null,
      secret: null,
      lifetime: 0,
      remembered: true,
      live: 'opening',
      alertsRevision: 0,
      registerRevision: 0,
      update: { status: 'idle' },
    };
  }

  get now(): TerminalState {
    return this.#now;
  }

  /** The terminal's own state, which an open copy or the lock hides in part. */
  get own(): TerminalState {
    return this.#own;
  }

  update(change: Partial<TerminalState>): void {
    const next = { ...this.#own, ...change };
    if (isDeepStrictEqual(next, this.#own)) return;
    this.#own = next;
    this.#publish();
  }

  /** Shows a copy's fields in place of its own, until it is called with none. */
  override(fields: Partial<TerminalState>): void {
    if (this.#overrides.copy) this.#own = { ...this.#own, lifetime: this.#own.lifetime + 1 };
    this.#overrides = fields;
    this.#publish();
  }

  forgetMember(): void {
    const { lifetime, preferences } = this.#own;
    this.update({
      ...NO_MEMBER,
      lock: null,
      secret: null,
      lifetime: lifetime + 1,
      preferences: withPersonal(preferences, NOBODY),
    });
  }

  notify(notice: WithoutId<Notice>): void {
    this.update({ notices: [...this.#own.notices, { ...notice, id: randomUUID() }].slice(-MAX_NOTICES) });
  }

  warn(text: Text): void {
    this.notify({ kind: 'message', intent: 'warning', text });
  }

  /** Says nothing if the same words are still on show. */
  warnOnce(text: Text): void {
    if (!this.#own.notices.some((each) => each.kind === 'message' && each.text.en === text.en))
      this.warn(text);
  }

  dismiss(id: string): void {
    this.update({ notices: this.#own.notices.filter((notice) => notice.id !== id) });
  }

  #publish(): void {
    const own = this.#own;
    const instead = own.lock ? { ...NO_MEMBER, preferences: anonymous(own.preferences) } : this.#overrides;
    this.#now = { ...own, ...instead };
    // A listener may change the state. That is told after this, or later listeners would end on the older one.
    if (this.#publishing) return;
    this.#publishing = true;
    try {
      let told: TerminalState;
      do this.emit('state', (told = this.#now));
      while (told !== this.#now);
    } finally {
      this.#publishing = false;
    }
  }
}

export type MemberState = Pick<
  State,
  'now' | 'own' | 'update' | 'notify' | 'warn' | 'warnOnce' | 'dismiss' | 'emit'
>;

/** The state as one member's work has it: once `left` is aborted, that work can change nothing. */
export function memberState(state: State, left: AbortSignal): MemberState {
  function untilLeft<Change>(apply: (change: Change) => void): (change: Change) => void {
    return (change) => {
      if (!left.aborted) apply(change);
    };
  }
  return {
    get now() {
      return state.now;
    },
    get own() {
      return state.own;
    },
    update: untilLeft((change) => state.update(change)),
    notify: untilLeft((notice) => state.notify(notice)),
    warn: untilLeft((text) => state.warn(text)),
    warnOnce: untilLeft((text) => state.warnOnce(text)),
    dismiss: untilLeft((id) => state.dismiss(id)),
    emit: state.emit.bind(state),
  };
}
