import { Refusal } from '#shared/failures/failure.ts';
import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';
import { Vault } from '../vault/vault.ts';
import { askForBackup, backUp, restore } from './backups.ts';
import { hintOf } from './card.ts';
import { removeVault } from './forget.ts';
import { OpenCopy } from './open-copy.ts';
import { findCopies, unshelve, type Shelved } from './shelf.ts';

export function copyHandlers(terminal: Terminal): Handlers<'copies'> {
  const { membership, platform, state, prefer } = terminal;
  const isOfSignedIn = ({ folder }: Shelved): boolean => folder === membership.account?.vault.folder;
  let lastBackup: string | undefined;

  async function list(): Promise<Shelved[]> {
    const copies = await findCopies(platform);
    return copies.filter((copy) => copy.summary.kind !== 'current' || !isOfSignedIn(copy));
  }

  function chosen(copies: readonly Shelved[], id: string): Shelved {
    const copy = copies.find(({ summary }) => summary.id === id);
    if (!copy) throw new Refusal('copy_missing');
    return copy;
  }

  /** Books that have a secret ask for it, even if a session that ended by itself left their key in the keychain. */
  async function unlock(copy: Shelved, secret: string): Promise<Vault> {
    if (membership.account && isOfSignedIn(copy)) return new Vault(copy.folder, membership.account.vault.key);
    const vault = await (copy.keyring.secret ? copy.keyring.require(secret) : copy.keyring.openUnasked());
    if (!vault) throw new Refusal('copy_key_lost');
    return vault;
  }

  return {
    'copies.list': async () =>
      (await list()).map((copy) => (isOfSignedIn(copy) ? { ...copy.summary, secret: null } : copy.summary)),
    'copies.open': ({ id, secret }) =>
      membership.inTurn(async () => {
        const copy = chosen(await list(), id);
        const vault = await unlock(copy, secret);
        await membership.show(await OpenCopy.open(platform.home, copy, vault, platform.workerFile));
        return null;
      }),
    'copies.close': () => membership.inTurn(() => membership.show(undefined).then(() => null)),
    'copies.remove': ({ id }) =>
      membership.inTurn(async () => {
        const copies = await list();
        const copy = chosen(copies, id);
        if (state.now.copy?.id === id) await membership.show(undefined);
        const sharesFolder = copies.some((other) => other !== copy && other.folder === copy.folder);
        if (sharesFolder || isOfSignedIn(copy)) await unshelve(copy.file);
        else await removeVault(copy.folder, platform.keychain);
        const { kind, name } = copy.summary;
        if (kind === 'current' && hintOf(state.own.preferences.rememberedEmail) === name)
          prefer({ rememberedEmail: '' });
        return null;
      }),
    'copies.backUp': ({ passphrase }) => backUp(terminal, passphrase),
    async 'copies.restore'({ passphrase }) {
      if (passphrase === undefined || lastBackup === undefined) lastBackup = await askForBackup(platform);
      return lastBackup === undefined ? null : restore(terminal, lastBackup, passphrase);
    },
  };
}
