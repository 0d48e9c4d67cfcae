import { platform } from './0010-platform.ts';
import { accounts } from './0020-accounts.ts';
import { social } from './0024-social.ts';
import { passwords } from './0025-passwords.ts';
import { profile } from './0026-profile.ts';
import { catalogue } from './0030-catalogue.ts';
import { ledger } from './0040-ledger.ts';
import { trading } from './0050-trading.ts';
import { candles } from './0052-candles.ts';
import { payments } from './0055-payments.ts';
import { withdrawals } from './0056-withdrawals.ts';
import { certificates } from './0058-certificates.ts';
import { dividends } from './0064-dividends.ts';
import { alerts } from './0066-alerts.ts';
import { content } from './0070-content.ts';
import { events } from './0072-events.ts';
import { changes } from './0074-changes.ts';
import { references } from './0080-references.ts';
import { marksAndHalts } from './0090-marks.ts';
import { purchasesByBid } from './0091-purchases-by-bid.ts';
import { corrections } from './0092-corrections.ts';
import { providerFunds } from './0094-provider-funds.ts';
import { tasks } from './0096-tasks.ts';
import { security } from './0100-security.ts';
import { imports } from './0120-imports.ts';
import { activityBid } from './0132-activity-bid.ts';
import { paintingAlerts } from './0134-painting-alerts.ts';
import { staff } from './0140-staff.ts';
import { house } from './0144-house.ts';
import { consignors } from './0146-consignors.ts';
import { bank } from './0148-bank.ts';
import { memberFiles } from './0152-member-files.ts';
import { identity } from './0154-identity.ts';
import { flags } from './0155-flags.ts';
import { paymentProblems } from './0156-payment-problems.ts';
import { life } from './0160-life.ts';
import { dossier } from './0162-dossier.ts';
import { notices } from './0164-notices.ts';
import { offers } from './0166-offers.ts';
import { settlements } from './0168-settlements.ts';
import { saleTerms } from './0170-sale-terms.ts';
import { gifts } from './0172-gifts.ts';
import { estates } from './0174-estates.ts';
import { register } from './0180-register.ts';
import type { Migration } from './migration.ts';

/** Applied in the order of their names. */
export const migrations: Readonly<Record<string, Migration>> = {
  '0010-platform': platform,
  '0020-accounts': accounts,
  '0024-social': social,
  '0025-passwords': passwords,
  '0026-profile': profile,
  '0030-catalogue': catalogue,
  '0040-ledger': ledger,
  '0050-trading': trading,
  '0052-candles': candles,
  '0055-payments': payments,
  '0056-withdrawals': withdrawals,
  '0064-dividends': dividends,
  '0058-certificates': certificates,
  '0066-alerts': alerts,
  '0070-content': content,
  '0072-events': events,
  '0074-changes': changes,
  '0080-references': references,
  '0090-marks': marksAndHalts,
  '0091-purchases-by-bid': purchasesByBid,
  '0092-corrections': corrections,
  '0094-provider-funds': providerFunds,
  '0096-tasks': tasks,
  '0100-security': security,
  '0120-imports': imports,
  '0132-activity-bid': activityBid,
  '0134-painting-alerts': paintingAlerts,
  '0144-house': house,
  '0140-staff': staff,
  '0146-consignors': consignors,
  '0148-bank': bank,
  '0152-member-files': memberFiles,
  '0154-identity': identity,
  '0155-flags': flags,
  '0156-payment-problems': paymentProblems,
  '0160-life': life,
  '0162-dossier': dossier,
  '0164-notices': notices,
  '0166-offers': offers,
  '0168-settlements': settlements,
  '0170-sale-terms': saleTerms,
  '0172-gifts': gifts,
  '0174-estates': estates,
  '0180-register': register,
};
