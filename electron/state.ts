import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { TerminalEvents } from '#shared/ipc/bridge.ts';
import type { Notice, Preferences, TerminalState } from '#shared/ipc/state.ts';
import type { Text } from '#shared/text.ts';

const MAX_NOTICES = 50;

type WithoutId<Each> = Each extends unknown ? Omit<Each, 'id'> : never;

/** What the window is told. Its events are those of the bridge. */
export class State extends EventEmitter<{ [Name in keyof TerminalEvents]: [TerminalEvents[Name]] }> {
  #own: TerminalState;
  #overrides: Partial<TerminalState> = {};
  #now: TerminalState;

  constructor(version: string, preferences: Preferences) {
    super();
    this.#now = this.#own = {
      version,
      preferences,
      connection: { status: 'connecting', progress: null },
      marketplace: null,
      origin: null,
      clockOffsetMs: 0,
      member: null,
      copy: null,
      remembered: true,
      live: 'opening',
      sync: { running: false, lastAt: null },
      alertsRevision: 0,
      export: null,
      update: { status: 'idle' },
      notices: [],
    };
  }

  get now(): TerminalState {
    return this.#now;
  }

  /** The terminal's own state, which an open copy hides in part. */
  get own(): TerminalState {
    return this.#own;
  }

  update(change: Partial<TerminalState>): void {
    const next = { ...this.#own, ...change };
    if (isDeepStrictEqual(next, this.#own)) return;
    this.#own = next;
    this.override(this.#overrides);
  }

  /** Shows these fields in place of its own, until it is called with none. */
  override(fields: Partial<TerminalState>): void {
    this.#overrides = fields;
    this.#now = { ...this.#own, ...fields };
    this.emit('state', this.#now);
  }

  notify(notice: WithoutId<Notice>): void {
    this.update({ notices: [...this.#now.notices, { ...notice, id: randomUUID() }].slice(-MAX_NOTICES) });
  }

  warn(text: Text): void {
    this.notify({ kind: 'message', intent: 'warning', text });
  }

  /** Says nothing if the same words are still on show. */
  warnOnce(text: Text): void {
    if (!this.#now.notices.some((each) => each.kind === 'message' && each.text.en === text.en))
      this.warn(text);
  }

  dismiss(id: string): void {
    this.update({ notices: this.#now.notices.filter((notice) => notice.id !== id) });
  }
}
