import type { InputOf, ResultOf } from './command.ts';
import { approvalCommands } from './commands/approvals.ts';
import { auditCommands } from './commands/audit.ts';
import { bankCommands } from './commands/bank.ts';
import { consignorCommands } from './commands/consignors.ts';
import { contactCommands } from './commands/contact.ts';
import { depositCommands } from './commands/deposits.ts';
import { dividendCommands } from './commands/dividends.ts';
import { dossierCommands } from './commands/dossier.ts';
import { estateCommands } from './commands/estates.ts';
import { exitTermsCommands } from './commands/exit-terms.ts';
import { flagCommands } from './commands/flags.ts';
import { giftCommands } from './commands/gifts.ts';
import { houseCommands } from './commands/house.ts';
import { identityCommands } from './commands/identity.ts';
import { importCommands } from './commands/import.ts';
import { logCommands } from './commands/log.ts';
import { memberCommands } from './commands/members.ts';
import { noticeCommands } from './commands/notices.ts';
import { offerCommands } from './commands/offers.ts';
import { paintingCommands } from './commands/paintings.ts';
import { paymentCommands, payoutCommands } from './commands/payouts.ts';
import { rateCommands } from './commands/rates.ts';
import { registerCommands } from './commands/register.ts';
import { reportCommands } from './commands/reports.ts';
import { saleTermsCommands } from './commands/sale-terms.ts';
import { saleCommands } from './commands/sales.ts';
import { settingCommands } from './commands/settings.ts';
import { settlementCommands } from './commands/settlements.ts';
import { staffCommands } from './commands/staff.ts';
import { valuationCommands } from './commands/valuations.ts';
import { waitingCommands } from './commands/waiting.ts';
import { withdrawalCommands } from './commands/withdrawals.ts';

/** Every operator's command, under its words. The command line and the back office both derive from it. */
export const commands = {
  ...dividendCommands,
  ...importCommands,
  ...paintingCommands,
  ...saleCommands,
  ...saleTermsCommands,
  ...valuationCommands,
  ...exitTermsCommands,
  ...offerCommands,
  ...dossierCommands,
  ...depositCommands,
  ...bankCommands,
  ...houseCommands,
  ...consignorCommands,
  ...withdrawalCommands,
  ...payoutCommands,
  ...paymentCommands,
  ...settlementCommands,
  ...reportCommands,
  ...identityCommands,
  ...flagCommands,
  ...giftCommands,
  ...settingCommands,
  ...rateCommands,
  ...contactCommands,
  ...noticeCommands,
  ...registerCommands,
  ...auditCommands,
  ...staffCommands,
  ...approvalCommands,
  ...logCommands,
  ...memberCommands,
  ...estateCommands,
  ...waitingCommands,
};

export type CommandName = keyof typeof commands;
export type CommandInput<Name extends CommandName> = InputOf<(typeof commands)[Name]>;
export type CommandResult<Name extends CommandName> = ResultOf<(typeof commands)[Name]>;

export const commandNames = Object.keys(commands) as CommandName[];
