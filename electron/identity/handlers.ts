import { Refusal } from '#shared/failures/failure.ts';
import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';

export function identityHandlers({ membership, platform }: Terminal): Handlers<'identity'> {
  return {
    async 'identity.open'() {
      const { url } = (await membership.requireAccount().call('identity.start', {})).data;
      if (url === null) return null;
      await platform.openExternal(url).catch(() => {
        throw new Refusal('social_no_browser');
      });
      return null;
    },
  };
}
