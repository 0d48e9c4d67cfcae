import type { routes } from '#shared/contract/routes.ts';
import { accountHandlers, sessionHandlers } from './accounts/handlers.ts';
import { passwordHandlers } from './accounts/password-handlers.ts';
import { alertHandlers } from './alerts/handlers.ts';
import { bookHandlers } from './books/handlers.ts';
import { candleHandlers } from './candles/handlers.ts';
import { catalogueHandlers } from './catalogue/handlers.ts';
import { certificateHandlers } from './certificates/handlers.ts';
import { contentHandlers } from './content/handlers.ts';
import { eventHandlers } from './events/handlers.ts';
import type { Handlers } from './http/handler.ts';
import { operationHandlers } from './operations/handlers.ts';
import { paymentHandlers } from './payments/handlers.ts';
import { marketplaceHandlers } from './platform/handlers.ts';
import { practiceHandlers } from './practice/handlers.ts';
import { profileHandlers } from './profile/handlers.ts';
import { socialHandlers } from './social/handlers.ts';
import { buyingHandlers } from './trading/handlers.ts';
import { orderHandlers } from './trading/order-handlers.ts';
import { withdrawalHandlers } from './withdrawals/handlers.ts';

/** A route without a handler does not compile. */
export const handlers: Handlers<typeof routes> = {
  ...marketplaceHandlers,
  ...sessionHandlers,
  ...accountHandlers,
  ...socialHandlers,
  ...passwordHandlers,
  ...catalogueHandlers,
  ...candleHandlers,
  ...buyingHandlers,
  ...paymentHandlers,
  ...profileHandlers,
  ...orderHandlers,
  ...eventHandlers,
  ...withdrawalHandlers,
  ...operationHandlers,
  ...alertHandlers,
  ...bookHandlers,
  ...certificateHandlers,
  ...contentHandlers,
  ...practiceHandlers,
};
