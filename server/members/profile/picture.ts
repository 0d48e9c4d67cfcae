import { transact, type Context } from '#server/platform/context.ts';
import { violates } from '#server/platform/database/violations.ts';
import { storeFile } from '#server/platform/files/files.ts';
import {
  checkPicture,
  MAX_PICTURE_BYTES,
  MAX_PICTURE_PIXELS,
  type PictureFault,
} from '#server/platform/files/pictures.ts';
import { throttle } from '#server/platform/throttle.ts';
import { failure, Refusal, type Failure } from '#shared/failures/failure.ts';
import { HOUR_MS } from '#shared/time.ts';
import { lockMember, updateMember, type Member } from '../accounts/members.ts';

const UPLOADS = { times: 10, perMs: HOUR_MS };

const faults: Record<PictureFault, Failure> = {
  too_many_bytes: failure('upload_too_large', { megabytes: MAX_PICTURE_BYTES / 1e6 }),
  too_many_pixels: failure('picture_too_large', { megapixels: MAX_PICTURE_PIXELS / 1e6 }),
  unknown_format: failure('not_a_picture'),
  damaged: failure('picture_damaged'),
};

/** Files are shared by content, and the database's references know every other use of one. */
async function removeIfUnused({ db }: Context, path: string): Promise<void> {
  try {
    await db.deleteFrom('files').where('path', '=', path).execute();
  } catch (error) {
    if (!violates(error, 'reference')) throw error;
  }
}

/** Keeps only a small redrawn copy, so the place and camera that a photograph records are never stored. */
export async function setPicture(context: Context, memberId: string, content: Uint8Array): Promise<Member> {
  await throttle(context, `picture ${memberId}`, UPLOADS);
  const checked = await checkPicture(Buffer.from(content));
  if (!checked.ok) throw new Refusal(faults[checked.fault]);
  const { before, after } = await transact(context, async (tx) => ({
    before: await lockMember(tx, memberId),
    after: await updateMember(tx, memberId, { picture: await storeFile(tx, checked.thumbnail) }),
  }));
  if (before.picture !== null && before.picture !== after.picture)
    await removeIfUnused(context, before.picture);
  return after;
}
