import { Refusal } from '#shared/failures/failure.ts';
import { log } from '../log.ts';
import { askerOf } from '../marketplace/kept-answers.ts';
import type { Terminal } from '../terminal.ts';
import type { Card } from './card.ts';
import { memberFolder } from './folders.ts';
import { removeFolder } from './scratch.ts';

/** Deletes all that this computer holds of a member who is not signed in. */
export async function forgetMember(
  { platform, state, keptAnswers, media, prefer }: Terminal,
  owner: Pick<Card, 'origin' | 'marketplace' | 'member'>,
): Promise<void> {
  const { marketplace, member } = owner;
  const folder = memberFolder(platform.home, owner);
  try {
    await removeFolder(folder);
    await keptAnswers.forget(askerOf(owner));
    if (member.img) await media.forget(member.img);
  } catch (error) {
    log.error('Removing a copy failed', error);
    throw new Refusal('copy_not_removed', { folder });
  }
  const { desks, rememberedEmail } = state.now.preferences;
  const { [`${marketplace.id}/${member._id}`]: _desk, ...otherDesks } = desks;
  const remembered = rememberedEmail.trim().toLowerCase() === member.email.toLowerCase();
  prefer({ desks: otherDesks, ...(remembered && { rememberedEmail: '' }) });
}
