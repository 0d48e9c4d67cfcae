import { accountRoutes } from './accounts.ts';
import { alertRoutes, paintingAlertRoutes } from './alerts.ts';
import { bookRoutes } from './books.ts';
import { buyingRoutes } from './buying.ts';
import { candleRoutes } from './candles.ts';
import { catalogueRoutes } from './catalogue.ts';
import { certificateRoutes } from './certificates.ts';
import { contentRoutes } from './content.ts';
import { dossierRoutes } from './dossier.ts';
import { eventRoutes } from './events.ts';
import { giftRoutes } from './gifts.ts';
import { holdRoutes } from './holds.ts';
import { identityRoutes } from './identity.ts';
import { inheritanceRoutes } from './inheritance.ts';
import { liquidityRoutes } from './liquidity.ts';
import { marketplaceRoutes, practiceRoutes } from './marketplace.ts';
import { noticeRoutes } from './notices.ts';
import { offerRoutes } from './offers.ts';
import { operationRoutes } from './operations.ts';
import { orderRoutes } from './orders.ts';
import { passwordRoutes } from './passwords.ts';
import { paymentRoutes } from './payments.ts';
import { personalDataRoutes } from './personal-data.ts';
import { profileRoutes } from './profile.ts';
import { registerRoutes } from './register.ts';
import type { RouteData, RouteInput } from './route.ts';
import { screenerRoutes } from './screener.ts';
import { securityRoutes } from './security.ts';
import { sessionRoutes } from './sessions.ts';
import { settlementRoutes } from './settlements.ts';
import { socialRoutes } from './social.ts';
import { todayRoutes } from './today.ts';
import { withdrawalRoutes } from './withdrawals.ts';

/** Every JSON route. The server's handlers, the OpenAPI document, the client and the IPC gate all derive from it. */
export const routes = {
  ...marketplaceRoutes,
  ...sessionRoutes,
  ...accountRoutes,
  ...socialRoutes,
  ...passwordRoutes,
  ...securityRoutes,
  ...catalogueRoutes,
  ...dossierRoutes,
  ...candleRoutes,
  ...screenerRoutes,
  ...buyingRoutes,
  ...paymentRoutes,
  ...profileRoutes,
  ...personalDataRoutes,
  ...inheritanceRoutes,
  ...identityRoutes,
  ...orderRoutes,
  ...eventRoutes,
  ...withdrawalRoutes,
  ...holdRoutes,
  ...giftRoutes,
  ...offerRoutes,
  ...operationRoutes,
  ...alertRoutes,
  ...paintingAlertRoutes,
  ...bookRoutes,
  ...liquidityRoutes,
  ...todayRoutes,
  ...noticeRoutes,
  ...certificateRoutes,
  ...settlementRoutes,
  ...registerRoutes,
  ...contentRoutes,
  ...practiceRoutes,
};

export type RouteName = keyof typeof routes;
export type Input<Name extends RouteName> = RouteInput<(typeof routes)[Name]>;
export type Data<Name extends RouteName> = RouteData<(typeof routes)[Name]>;

/** The names of the routes that have a given shape. */
export type RoutesWith<Shape> = {
  [Name in RouteName]: (typeof routes)[Name] extends Shape ? Name : never;
}[RouteName];

export const routeNames = Object.keys(routes) as RouteName[];
