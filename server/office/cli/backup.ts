import { resolve } from 'node:path';
import { Option } from 'commander';
import { readEnvironment } from '#server/platform/config.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { backUp } from '../backup/backup.ts';
import type { Encryption } from '../backup/encryption.ts';
import type { Reopening } from '../backup/reopening.ts';
import { restore } from '../backup/restore.ts';
import {
  databaseOf,
  operatorCommand,
  printResult,
  readingCommand,
  type DataOptions,
} from './operator-command.ts';

interface BackupFlags extends DataOptions {
  readonly to?: string[];
  readonly plain?: boolean;
}

function encryptionOf({ to, plain }: BackupFlags): Encryption | undefined {
  if (plain) return undefined;
  if (to) return { recipients: to };
  const passphrase = readEnvironment(process.env).BACKUP_PASSPHRASE;
  if (passphrase !== undefined) return { passphrase };
  throw new OperatorError(
    'A backup holds keys, password hashes and IBANs, so it is encrypted. Set BACKUP_PASSPHRASE, or give an age public key with --to. --plain writes it in clear.',
  );
}

export const backupCommand = readingCommand('backup')
  .summary('write the whole marketplace to one file, while it runs')
  .description(
    'Write the whole marketplace, as it is at one instant, to one file. Servers can keep running.\n' +
      'It is an age file, encrypted with BACKUP_PASSPHRASE unless --to or --plain is given.',
  )
  .argument('<file>', 'a new file, or an earlier backup to replace')
  .option(
    '--to <recipient>',
    'encrypt to this age public key; may be repeated',
    (recipient: string, earlier: string[] | undefined) => [...(earlier ?? []), recipient],
  )
  .addOption(new Option('--plain', 'write it in clear').conflicts('to'))
  .action(async (name: string, options: BackupFlags) => {
    const file = resolve(name);
    const encryption = encryptionOf(options);
    const interrupted = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interrupted.abort());
    const taken = await backUp(databaseOf(options, 'refuse'), file, {
      encryption,
      signal: interrupted.signal,
    });
    const advice = encryption
      ? 'It is encrypted: nothing can restore it without its passphrase or secret key.'
      : 'It is in clear, and holds secrets: keep it private.';
    printResult(
      options,
      { ok: true, file, encrypted: encryption !== undefined, ...taken },
      `Backed up ${taken.rows} rows, as of ${taken.taken_at}, to ${file}.\n${advice}`,
    );
  });

function beforeReleasing({ compare_from, pending_withdrawals }: Reopening): string {
  return `Every member must sign in again, and no money goes out until you run "payouts release".
Recovery codes are void: tell members who have an authenticator app to get new ones on their Security page.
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
  .argument('<file>', 'a file written by backup; its passphrase is read from BACKUP_PASSPHRASE')
  .option('--identity <file>', 'the age secret key of a backup that was made with --to')
  .option('--despite-audit', 'keep the restored books even if they fail the audit')
  .action(async (name: string, options: DataOptions & { despiteAudit?: boolean; identity?: string }) => {
    const keys = {
      passphrase: readEnvironment(process.env).BACKUP_PASSPHRASE,
      identityFile: options.identity,
    };
    const restored = await restore(databaseOf(options, 'create'), resolve(name), { ...options, ...keys });
    const { rows, taken_at, audit } = restored;
    const verdict = audit.ok ? 'passed' : 'FAILED: run audit to list the differences';
    printResult(
      options,
      { ok: true, ...restored },
      `Restored ${rows} rows, as of ${taken_at}. Audit ${verdict}.\n${beforeReleasing(restored)}`,
    );
  });
