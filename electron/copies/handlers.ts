import path from 'node:path';
import { Refusal } from '#shared/failures/failure.ts';
import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';
import { backUp, restore } from './backups.ts';
import { forgetMember } from './forget.ts';
import { OpenCopy } from './open-copy.ts';
import { findCopies, unshelve, type Shelved } from './shelf.ts';

export function copyHandlers(terminal: Terminal): Handlers<'copies'> {
  const { membership, platform, state } = terminal;
  const isOfSignedIn = ({ file }: Shelved): boolean => path.dirname(file) === membership.account?.folder;

  async function list(): Promise<Shelved[]> {
    const copies = await findCopies(platform.home);
    return copies.filter((copy) => copy.summary.kind !== 'current' || !isOfSignedIn(copy));
  }

  function chosen(copies: readonly Shelved[], id: string): Shelved {
    const copy = copies.find(({ summary }) => summary.id === id);
    if (!copy) throw new Refusal('copy_missing');
    return copy;
  }

  return {
    'copies.list': async () => (await list()).map(({ summary }) => summary),
    'copies.open': ({ id }) =>
      membership.inTurn(async () => {
        await membership.show(
          await OpenCopy.open(platform.home, chosen(await list(), id), platform.workerFile),
        );
        return null;
      }),
    'copies.close': () => membership.inTurn(() => membership.show(undefined).then(() => null)),
    'copies.remove': ({ id }) =>
      membership.inTurn(async () => {
        const copies = await list();
        const copy = chosen(copies, id);
        if (state.now.copy?.id === id) await membership.show(undefined);
        const ofMember = copies.filter(({ file }) => path.dirname(file) === path.dirname(copy.file));
        if (ofMember.length > 1 || isOfSignedIn(copy)) await unshelve(copy.file);
        else await forgetMember(terminal, copy.card);
        return null;
      }),
    'copies.backUp': () => backUp(terminal),
    'copies.restore': () => restore(terminal),
  };
}
