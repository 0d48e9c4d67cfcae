import { routes } from '#shared/contract/routes.ts';
import { forgetMember } from '../copies/forget.ts';
import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';
import { sameAddress } from './account.ts';

export function accountHandlers(terminal: Terminal): Handlers<'session' | 'operation' | 'lock'> {
  const { membership, lock, state, platform, prefer } = terminal;
  return {
    async 'session.signOut'({ copy }) {
      await membership.inTurn(async () => {
        const removed = copy === 'remove' ? membership.account : undefined;
        // First, since the sign-in form shows as soon as the member has left.
        if (removed && sameAddress(state.own.preferences.rememberedEmail, removed.member.email))
          prefer({ rememberedEmail: '' });
        await membership.signOut();
        if (removed) await forgetMember(removed.vault.folder, platform.keychain);
      });
      return { message: routes['session.signOut'].message };
    },
    'operation.recoverOutcome': ({ key }) => membership.requireAccount().commands.recoverOutcome(key),
    'lock.engage': () => lock.engage().then(() => null),
    'lock.open': ({ secret }) => lock.open(secret).then(() => null),
    'lock.giveUp': () => lock.giveUp().then(() => null),
    async 'lock.setPassphrase'({ passphrase, current }) {
      const account = membership.requireAccount();
      if (account.keyring.secret) await account.keyring.require(current);
      await account.protect({ kind: 'passphrase', text: passphrase });
      return null;
    },
  };
}
