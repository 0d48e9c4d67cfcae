import { claimKey } from '#server/platform/idempotency/idempotency.ts';
import type { operationRoutes } from '#shared/contract/operations.ts';
import type { Handlers } from './handler.ts';

export const operationHandlers: Handlers<typeof operationRoutes> = {
  async 'operation.settle'(context, { key }, { member }) {
    const earlier = await claimKey(context, { member_id: member.id, key, route: null, fingerprint: null });
    if (!earlier?.route || earlier.result === null) return { outcome: 'void' };
    return { outcome: 'done', route: earlier.route, result: JSON.parse(earlier.result) as unknown };
  },
};
