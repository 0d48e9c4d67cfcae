import type { OfficePage } from '../lib/page.ts';
import { accountsPages } from './accounts/index.ts';
import { approvalPages } from './approvals/index.ts';
import { auditPages } from './audit/index.ts';
import { bankPages } from './bank/index.ts';
import { consignorPages } from './consignors/index.ts';
import { dossierPages } from './dossiers/index.ts';
import { estatePages } from './estates/index.ts';
import { flagPages } from './flags/index.ts';
import { giftPages } from './gifts/index.ts';
import { logPages } from './log/index.ts';
import { memberPages } from './members/index.ts';
import { messagePages } from './messages/index.ts';
import { noticePages } from './notices/index.ts';
import { offerPages } from './offers/index.ts';
import { paintingPages } from './paintings/index.ts';
import { paymentPages } from './payments/index.ts';
import { payoutPages } from './payouts/index.ts';
import { ratePages } from './rates/index.ts';
import { registerPages } from './register/index.ts';
import { settingPages } from './settings/index.ts';
import { staffPages } from './staff/index.ts';
import { waitingPages } from './waiting/index.ts';

/** Every screen. Each says for itself where it stands in the menu. */
export const pages: readonly OfficePage[] = [
  // One folder to a line.
  ...auditPages,
  ...registerPages,
  ...messagePages,
  ...noticePages,
  ...paintingPages,
  ...offerPages,
  ...dossierPages,
  ...consignorPages,
  ...paymentPages,
  ...payoutPages,
  ...ratePages,
  ...settingPages,
  ...waitingPages,
  ...approvalPages,
  ...staffPages,
  ...logPages,
  ...memberPages,
  ...accountsPages,
  ...bankPages,
  ...flagPages,
  ...giftPages,
  ...estatePages,
];
