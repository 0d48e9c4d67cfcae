import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';

export function alertHandlers({ membership }: Terminal): Handlers<'alerts'> {
  const done = (work: Promise<void>): Promise<null> => work.then(() => null);
  return {
    'alerts.list': () => membership.requireAccount().alerts.list(),
    'alerts.addRule': (wanted) => done(membership.requireAccount().alerts.addRule(wanted)),
    'alerts.removeRule': ({ id }) => done(membership.requireAccount().alerts.removeRule(id)),
    'alerts.markRead': ({ id }) => done(membership.requireAccount().alerts.markRead(id)),
    'alerts.clear': () => done(membership.requireAccount().alerts.clear()),
  };
}
