import { z } from 'zod';
import type { Alert, Rule } from '../alerts/alerts.ts';
import { followedPrices, priceKinds, saleKinds } from '../alerts/kinds.ts';
import { nothing } from '../contract/route.ts';
import { MAX_CENTS } from '../money/money.ts';
import * as field from '../rules/fields.ts';
import { operation } from './operation.ts';

const byId = z.object({ id: z.string().max(64) });

export interface AlertList {
  /** Newest first. */
  readonly alerts: readonly Alert[];
  readonly rules: readonly Rule[];
}

export const alertOperations = {
  'alerts.list': operation(nothing).returns<AlertList>(),
  /** `cents` are of the listing currency. A rule that is already waiting is not added twice. */
  'alerts.addRule': operation(
    z.discriminatedUnion('kind', [
      z.object({
        painting_id: field.id,
        kind: z.enum(priceKinds),
        follows: z.enum(followedPrices).optional(),
        cents: z.int().min(1).max(MAX_CENTS),
      }),
      z.object({ painting_id: field.id, kind: z.enum(saleKinds) }),
    ]),
  ).returns<null>(),
  'alerts.removeRule': operation(byId).returns<null>(),
  /** Without an id, all of them. */
  'alerts.markRead': operation(byId.partial()).returns<null>(),
  'alerts.clear': operation(nothing).returns<null>(),
};
