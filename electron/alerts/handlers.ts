import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';

export function alertHandlers({ membership }: Terminal): Handlers<'alerts'> {
  const done = (work: Promise<void>): Promise<null> => work.then(() => null);
  return {
    'alerts.list': () => membership.require().alerts.list(),
    'alerts.addRule': (wanted) => done(membership.require().alerts.addRule(wanted)),
    'alerts.removeRule': ({ id }) => done(membership.require().alerts.removeRule(id)),
    'alerts.markRead': ({ id }) => done(membership.require().alerts.markRead(id)),
    'alerts.clear': () => done(membership.require().alerts.clear()),
  };
}
