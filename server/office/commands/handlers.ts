import type { commands } from '#shared/office/commands.ts';
import { approvalHandlers } from './approvals.ts';
import { auditHandlers } from './audit.ts';
import { bankHandlers } from './bank.ts';
import { consignorHandlers } from './consignors.ts';
import { contactHandlers } from './contact.ts';
import { depositHandlers } from './deposits.ts';
import { dividendHandlers } from './dividends.ts';
import { dossierHandlers } from './dossier.ts';
import { estateHandlers } from './estates.ts';
import { exitTermsHandlers } from './exit-terms.ts';
import { flagHandlers } from './flags.ts';
import { giftHandlers } from './gifts.ts';
import type { Handlers } from './handler.ts';
import { houseHandlers } from './house.ts';
import { identityHandlers } from './identity.ts';
import { importHandlers } from './import.ts';
import { logHandlers } from './log.ts';
import { memberHandlers } from './members.ts';
import { noticeHandlers } from './notices.ts';
import { offerHandlers } from './offers.ts';
import { paintingHandlers } from './paintings.ts';
import { paymentHandlers, payoutHandlers } from './payouts.ts';
import { rateHandlers } from './rates.ts';
import { registerHandlers } from './register.ts';
import { reportHandlers } from './reports.ts';
import { saleTermsHandlers } from './sale-terms.ts';
import { saleHandlers } from './sales.ts';
import { settingHandlers } from './settings.ts';
import { settlementHandlers } from './settlements.ts';
import { staffHandlers } from './staff.ts';
import { valuationHandlers } from './valuations.ts';
import { waitingHandlers } from './waiting.ts';
import { withdrawalHandlers } from './withdrawals.ts';

/** A command without a handler does not compile. */
export const commandHandlers: Handlers<typeof commands> = {
  ...dividendHandlers,
  ...importHandlers,
  ...paintingHandlers,
  ...saleHandlers,
  ...saleTermsHandlers,
  ...valuationHandlers,
  ...exitTermsHandlers,
  ...offerHandlers,
  ...dossierHandlers,
  ...depositHandlers,
  ...bankHandlers,
  ...houseHandlers,
  ...consignorHandlers,
  ...withdrawalHandlers,
  ...payoutHandlers,
  ...paymentHandlers,
  ...settlementHandlers,
  ...reportHandlers,
  ...identityHandlers,
  ...flagHandlers,
  ...giftHandlers,
  ...settingHandlers,
  ...rateHandlers,
  ...contactHandlers,
  ...noticeHandlers,
  ...registerHandlers,
  ...auditHandlers,
  ...staffHandlers,
  ...approvalHandlers,
  ...logHandlers,
  ...memberHandlers,
  ...estateHandlers,
  ...waitingHandlers,
};
