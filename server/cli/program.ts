import { Command } from 'commander';
import { auditCommand } from './audit.ts';
import { backupCommand, restoreCommand } from './backup.ts';
import { contactCommand } from './contact.ts';
import { contentCommand } from './content.ts';
import { depositsCommand } from './deposits.ts';
import { disableRequestsCommand } from './disable-requests.ts';
import { dividendsCommand } from './dividends.ts';
import { importCommand } from './import.ts';
import { logCommand } from './log.ts';
import { memberCommand, saleCommand } from './market.ts';
import { paymentsCommand } from './payments.ts';
import { ratesCommand } from './rates.ts';
import { serveCommand } from './serve.ts';
import { settingsCommand } from './settings.ts';
import { withdrawalsCommand } from './withdrawals.ts';

export const program = new Command('cimaise-server')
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
  .addCommand(logCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(auditCommand);
