import type { routes } from '#shared/contract/routes.ts';
import { paintingAlertHandlers } from './market/alerts/handlers.ts';
import { candleHandlers } from './market/candles/handlers.ts';
import { catalogueHandlers } from './market/catalogue/handlers.ts';
import { eventHandlers } from './market/live/handlers.ts';
import { todayHandlers } from './market/today.ts';
import { orderHandlers } from './market/trading/handlers.ts';
import { accountHandlers, sessionHandlers } from './members/accounts/handlers.ts';
import { passwordHandlers } from './members/accounts/password-handlers.ts';
import { alertHandlers } from './members/alerts/handlers.ts';
import type { Handlers } from './members/handler.ts';
import { identityHandlers } from './members/identity/handlers.ts';
import { operationHandlers } from './members/operation-handlers.ts';
import { profileHandlers } from './members/profile/handlers.ts';
import { securityHandlers } from './members/security/handlers.ts';
import { socialHandlers } from './members/social/handlers.ts';
import { holdHandlers } from './money/holds.ts';
import { paymentHandlers } from './money/payments/handlers.ts';
import { buyingHandlers } from './money/purchase-handlers.ts';
import { withdrawalHandlers } from './money/withdrawals/handlers.ts';
import { contentHandlers } from './office/content/handlers.ts';
import { marketplaceHandlers } from './office/marketplace-info.ts';
import { personalDataHandlers } from './office/members/personal-data.ts';
import { welcomeToPractice } from './practice/funds.ts';
import { practiceHandlers } from './practice/handlers.ts';
import { registerHandlers } from './register/handlers.ts';
import { bookHandlers } from './works/books/handlers.ts';
import { liquidityHandlers } from './works/books/liquidity.ts';
import { certificateHandlers } from './works/certificates/handlers.ts';
import { dossierHandlers } from './works/dossier/handlers.ts';
import { inheritanceHandlers } from './works/estates/handlers.ts';
import { giftHandlers } from './works/gifts/handlers.ts';
import { noticeHandlers } from './works/notices/handlers.ts';
import { offerHandlers } from './works/offers/handlers.ts';
import { screenerHandlers } from './works/screener/handlers.ts';
import { settlementHandlers } from './works/settlements/handlers.ts';

/** A route without a handler does not compile. */
export const handlers: Handlers<typeof routes> = {
  ...marketplaceHandlers,
  ...sessionHandlers,
  ...accountHandlers(welcomeToPractice),
  ...socialHandlers(welcomeToPractice),
  ...passwordHandlers,
  ...securityHandlers,
  ...catalogueHandlers,
  ...dossierHandlers,
  ...candleHandlers,
  ...screenerHandlers,
  ...buyingHandlers,
  ...paymentHandlers,
  ...profileHandlers,
  ...personalDataHandlers,
  ...inheritanceHandlers,
  ...identityHandlers,
  ...orderHandlers,
  ...eventHandlers,
  ...withdrawalHandlers,
  ...holdHandlers,
  ...offerHandlers,
  ...operationHandlers,
  ...alertHandlers,
  ...paintingAlertHandlers,
  ...bookHandlers,
  ...liquidityHandlers,
  ...todayHandlers,
  ...noticeHandlers,
  ...certificateHandlers,
  ...giftHandlers,
  ...settlementHandlers,
  ...registerHandlers,
  ...contentHandlers,
  ...practiceHandlers,
};
