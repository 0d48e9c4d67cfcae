import { resolve } from 'node:path';
import { backUp } from '../backup/backup.ts';
import type { Reopening } from '../backup/reopening.ts';
import { restore } from '../backup/restore.ts';
import {
  databaseOf,
  operatorCommand,
  printResult,
  readingCommand,
  type DataOptions,
} from './operator-command.ts';

export const backupCommand = readingCommand('backup')
  .summary('write the whole marketplace to one file, while it runs')
  .description(
    'Write the whole marketplace, as it is at one instant, to one file. Servers can keep running.\n' +
      'The file is not encrypted, and holds the signing keys, password hashes and IBANs.',
  )
  .argument('<file>', 'a new file, or an earlier backup to replace')
  .action(async (name: string, options: DataOptions) => {
    const file = resolve(name);
    const interrupted = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interrupted.abort());
    const taken = await backUp(databaseOf(options, 'refuse'), file, interrupted.signal);
    printResult(
      options,
      { ok: true, file, ...taken },
      `Backed up ${taken.rows} rows, as of ${taken.taken_at}, to ${file}.\nIt holds secrets: keep it private.`,
    );
  });

function beforeReleasing({ compare_from, pending_withdrawals }: Reopening): string {
  return `Every member must sign in again, and no money goes out until you run "payouts release".
First compare these books with what happened from ${compare_from} on:
  1. Transfers that left the bank, with "withdrawals list --state all" (${pending_withdrawals} pending).
     If it is still pending here: "payouts confirm BATCH", or "withdrawals approve REFERENCE --already-paid".
     If it is on no list, it is back in its wallet: "adjust EMAIL --amount=-N --currency C --reason TEXT".
  2. Transfers that reached the bank, with "deposits list": "deposits credit" those that are missing.
  3. Card and PayPal payments, refunds and disputes, with the providers' records and "payments".
  4. Dividends, corrections, halts and disabled accounts: those made since are forgotten, as are trades and new members.`;
}

export const restoreCommand = operatorCommand('restore')
  .description(
    'fill a new SQLite folder or an empty PostgreSQL database from a backup of either, and audit it',
  )
  .argument('<file>', 'a file written by backup')
  .option('--despite-audit', 'keep the restored books even if they fail the audit')
  .action(async (name: string, options: DataOptions & { despiteAudit?: boolean }) => {
    const restored = await restore(databaseOf(options, 'create'), resolve(name), options);
    const { rows, taken_at, audit } = restored;
    const verdict = audit.ok ? 'passed' : 'FAILED: run audit to list the differences';
    printResult(
      options,
      { ok: true, ...restored },
      `Restored ${rows} rows, as of ${taken_at}. Audit ${verdict}.\n${beforeReleasing(restored)}`,
    );
  });
