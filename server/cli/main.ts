import { Command } from 'commander';
import { Refusal } from '#shared/failures/failure.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { auditCommand } from './audit.ts';
import { contactCommand } from './contact.ts';
import { contentCommand } from './content.ts';
import { depositsCommand } from './deposits.ts';
import { disableRequestsCommand } from './disable-requests.ts';
import { dividendsCommand } from './dividends.ts';
import { importCommand } from './import.ts';
import { memberCommand, saleCommand } from './market.ts';
import { paymentsCommand } from './payments.ts';
import { ratesCommand } from './rates.ts';
import { serveCommand } from './serve.ts';
import { settingsCommand } from './settings.ts';
import { withdrawalsCommand } from './withdrawals.ts';

const program = new Command('cimaise-server')
  .description('The Cimaise marketplace server and its operator commands')
  .addCommand(serveCommand)
  .addCommand(importCommand)
  .addCommand(ratesCommand)
  .addCommand(disableRequestsCommand)
  .addCommand(contentCommand)
  .addCommand(contactCommand)
  .addCommand(dividendsCommand)
  .addCommand(withdrawalsCommand)
  .addCommand(depositsCommand)
  .addCommand(settingsCommand)
  .addCommand(saleCommand)
  .addCommand(memberCommand)
  .addCommand(paymentsCommand)
  .addCommand(auditCommand);

/** Errors of the system and of the databases carry a code, and their message says enough. Others are bugs. */
function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof OperatorError || error instanceof Refusal) return error.message;
  return 'code' in error ? error.message || String(error.code) : (error.stack ?? error.message);
}

try {
  await program.parseAsync(process.argv.slice(2), { from: 'user' });
} catch (error) {
  if (process.argv.includes('--json'))
    process.stdout.write(`${JSON.stringify({ ok: false, error: explain(error) })}\n`);
  console.error(`error: ${explain(error)}`);
  process.exitCode = 1;
}
