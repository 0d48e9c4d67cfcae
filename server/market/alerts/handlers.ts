import type { Handlers } from '#server/members/handler.ts';
import { transact } from '#server/platform/context.ts';
import type { paintingAlertRoutes } from '#shared/contract/alerts.ts';
import { acknowledgeAlerts, importAlert, removeAlert, setAlert } from './changes.ts';
import { alertsOf } from './listing.ts';

export const paintingAlertHandlers: Handlers<typeof paintingAlertRoutes> = {
  async 'alerts.onPaintings'(context, _input, { member }) {
    const all = await alertsOf(context, member.id);
    return { alerts: all.filter(({ record }) => record.state !== 'GONE').map(({ shown }) => shown) };
  },
  async 'alerts.set'(context, wanted, { member }) {
    return { id: await transact(context, (tx) => setAlert(tx, member.id, wanted)) };
  },
  async 'alerts.import'(context, wanted, { member }) {
    await transact(context, (tx) => importAlert(tx, member.id, wanted));
    return {};
  },
  async 'alerts.remove'(context, { id }, { member }) {
    await transact(context, (tx) => removeAlert(tx, member.id, id));
    return {};
  },
  async 'alerts.acknowledge'(context, ids, { member }) {
    await transact(context, (tx) => acknowledgeAlerts(tx, member.id, ids));
    return {};
  },
};
