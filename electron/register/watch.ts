import { setTimeout as pause } from 'node:timers/promises';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '#shared/time.ts';
import type { Account } from '../account/account.ts';
import { attempt } from '../background.ts';
import type { Terminal } from '../terminal.ts';
import { readLogFile } from './in-worker.ts';
import { check } from './keeper.ts';

/** After a check that failed, or that found a seal missing. */
const RETRY_MS = 5 * MINUTE_MS;
/** While parts await their seal, the log's checkpoint is read this often. */
const LOOK_MS = 30 * SECOND_MS;
/** The pause between two checks, so that a burst of fills causes a single check. */
const REST_MS = 10 * SECOND_MS;
/** A new log's first seals come within seconds, so a check that lacks one is repeated this many times without delay. */
const FIRST_SEAL_RETRIES = 3;

/** Checks the register after a member's first sync, after each that brings a row, hourly, and when the log grows while parts await their seal. */
export function watchRegister(terminal: Terminal): void {
  const { state, membership } = terminal;
  let checked: { account: Account; rows: string; nextAt: number; awaitingAt?: string | null } | undefined;
  // The first sync may have ended before this module had loaded.
  let wasSyncing = true;
  let waiting = false;
  let running = false;
  let retries = 0;

  async function checkIfDue(): Promise<void> {
    const { account } = membership;
    if (!account?.admitted || state.own.connection.status !== 'online') return;
    const { epoch, last } = await account.read((mirror) => mirror.query('status'));
    const rows = `${epoch} ${last}`;
    if (checked?.account === account && checked.rows === rows && Date.now() < checked.nextAt) return;
    checked = { account, rows, nextAt: Date.now() + RETRY_MS };
    const { last: outcome, checkpoint } = await check(terminal, account);
    if (outcome?.works.some(({ dueAt }) => dueAt !== null)) checked.awaitingAt = checkpoint;
    const isSettled =
      outcome?.trouble === null &&
      outcome.works.every(({ sealedAt, dueAt }) => sealedAt !== null && (dueAt ?? outcome.at) >= outcome.at);
    if (isSettled) checked.nextAt = Date.now() + HOUR_MS;
    const lacksFirstSeal = outcome?.works.some(({ sealedAt }) => sealedAt === null);
    retries = lacksFirstSeal ? retries + 1 : 0;
    if (lacksFirstSeal && retries <= FIRST_SEAL_RETRIES) [checked.nextAt, waiting] = [0, true];
    await pause(REST_MS, undefined, { ref: false });
  }

  async function run(): Promise<void> {
    waiting = true;
    if (running) return;
    running = true;
    while (waiting) {
      waiting = false;
      await attempt('Checking the register', checkIfDue());
    }
    running = false;
  }

  /** A seal brings the member no row and no event. */
  async function lookForSeal(): Promise<void> {
    const last = checked;
    if (!last?.awaitingAt || last.account !== membership.account || state.own.connection.status !== 'online')
      return;
    const checkpoint = Buffer.from(await readLogFile(terminal, 'checkpoint')).toString();
    if (last !== checked || checkpoint === last.awaitingAt) return;
    last.nextAt = 0;
    await run();
  }

  function afterSync(): void {
    const { running: syncing, lastAt } = state.own.sync;
    if (wasSyncing && !syncing && lastAt !== null) void run();
    wasSyncing = syncing;
  }

  // A quiet account has no syncs, and the check needs books that are up to date.
  setInterval(() => {
    if (Date.now() >= (checked?.nextAt ?? 0)) membership.account?.syncs.syncSoon();
  }, RETRY_MS).unref();
  setInterval(() => void attempt('Looking for a seal', lookForSeal()), LOOK_MS).unref();
  state.on('state', afterSync);
  afterSync();
}
