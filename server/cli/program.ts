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
import { memberCommand } from './member.ts';
import { paintingsCommand } from './paintings.ts';
import { paymentsCommand } from './payments.ts';
import { payoutsCommand } from './payouts.ts';
import { ratesCommand } from './rates.ts';
import { saleCommand } from './sale.ts';
import { serveCommand } from './serve.ts';
import { settingsCommand } from './settings.ts';
import { valuationsCommand } from './valuations.ts';
import { withdrawalsCommand } from './withdrawals.ts';

export const program = new Command('cimaise-server')
  .description('The Cimaise marketplace server and its operator commands')
  .addCommand(serveCommand)
  .addCommand(importCommand)
  .addCommand(paintingsCommand)
  .addCommand(saleCommand)
  .addCommand(valuationsCommand)
  .addCommand(dividendsCommand)
  .addCommand(depositsCommand)
  .addCommand(withdrawalsCommand)
  .addCommand(payoutsCommand)
  .addCommand(paymentsCommand)
  .addCommand(memberCommand)
  .addCommand(disableRequestsCommand)
  .addCommand(contactCommand)
  .addCommand(contentCommand)
  .addCommand(settingsCommand)
  .addCommand(ratesCommand)
  .addCommand(logCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(auditCommand);
