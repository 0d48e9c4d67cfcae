import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { personalDataFile } from '#shared/contract/personal-data.ts';
import { routes } from '#shared/contract/routes.ts';
import { isRefusal, Refusal } from '#shared/failures/failure.ts';
import { fill } from '#shared/text.ts';
import { SECOND_MS } from '#shared/time.ts';
import { sameAddress } from '../account/account.ts';
import type { Handlers } from '../ipc/handlers.ts';
import { writeChosenFile } from '../storage/files.ts';
import type { Terminal } from '../terminal.ts';

/** Time to read that the address has changed. */
const BEFORE_SIGN_OUT_MS = 3 * SECOND_MS;

const DATA_FILE = { en: 'My data.json', fr: 'Mes données.json' };
const dataSaved = { en: 'Your data is saved in {file}.', fr: 'Vos données sont enregistrées dans {file}.' };

const { upload, message } = routes['profile.setPicture'];

async function readPicture(file: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const found = await stat(file);
    if (!found.isFile()) throw new Refusal('not_a_picture');
    if (found.size > upload.megabytes * 1e6)
      throw new Refusal('upload_too_large', { megabytes: upload.megabytes });
    return await readFile(file);
  } catch (error) {
    throw isRefusal(error) ? error : new Refusal('cannot_read', { file: path.basename(file) });
  }
}

export function profileHandlers({ membership, platform, state, prefer }: Terminal): Handlers<'profile'> {
  return {
    async 'profile.choosePicture'() {
      const account = membership.requireAccount();
      const file = await platform.askForFile('JPEG, PNG, WebP', ['jpg', 'jpeg', 'png', 'webp']);
      if (file === undefined) return null;
      await account.call('profile.setPicture', { image: await readPicture(file) });
      return { message };
    },
    async 'profile.saveData'() {
      const account = membership.requireAccount();
      const file = await platform.askWhereToSave(DATA_FILE[state.now.preferences.language]);
      if (file === undefined) return null;
      const { data } = await account.call('personalData.read', {});
      await writeChosenFile(file, Buffer.from(personalDataFile(data)));
      return { message: fill(dataSaved, { file: path.basename(file) }) };
    },
    async 'profile.confirmEmail'(input) {
      const { email } = membership.requireAccount().member;
      await membership.callThenSignOut('profile.confirmEmail', input, BEFORE_SIGN_OUT_MS);
      if (sameAddress(state.own.preferences.rememberedEmail, email)) prefer({ rememberedEmail: input.email });
      return null;
    },
  };
}
