import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';

const keeper = (): Promise<typeof import('./keeper.ts')> => import('./keeper.ts');

export function registerHandlers(terminal: Terminal): Handlers<'register'> {
  return {
    'register.view': async () => (await keeper()).view(terminal),
    async 'register.check'() {
      const account = terminal.membership.requireAccount();
      await account.sync();
      const { check, view } = await keeper();
      await check(terminal, account);
      return view(terminal);
    },
    'register.markRestoresRead': async () => (await keeper()).markRestoresRead(terminal),
    'register.savePair': async ({ alarm }) => (await keeper()).savePair(terminal, alarm),
    'register.saveCheckpoint': async () => (await keeper()).saveCheckpoint(terminal),
    'register.compare': async () => (await keeper()).compare(terminal),
  };
}
