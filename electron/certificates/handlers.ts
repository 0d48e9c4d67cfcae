import { once } from 'node:events';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { findCode, readCode, verifyCode } from '#shared/certificates/statement.ts';
import { isRefusal, Refusal, type Result } from '#shared/failures/failure.ts';
import { attempt } from '../background.ts';
import type { Handlers } from '../ipc/handlers.ts';
import { writeChosenFile } from '../storage/files.ts';
import type { Terminal } from '../terminal.ts';
import type { Jobs } from '../workers/certificates.ts';

const FILE_NAME = { en: 'Certificate', fr: 'Certificat' };

/** Certificates are rare, so each job has a thread of its own, and the fonts leave memory with it. */
async function inWorker<Name extends keyof Jobs>(
  { platform }: Terminal,
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const worker = new Worker(platform.workerFile('certificates'), { workerData: { name, args } });
  const [result] = (await once(worker, 'message')) as [Result<Awaited<ReturnType<Jobs[Name]>>>];
  if (!result.ok) throw new Refusal(result.failure);
  return result.value;
}

/** A statement never changes, so the mirror's is as good as a new answer. Only one that it lacks is asked for. */
async function fetchCertificate(
  { membership, media }: Terminal,
  reference: string,
): Promise<{ code: string; picture: Uint8Array | undefined }> {
  const account = membership.require();
  const reference_id = reference.toUpperCase();
  try {
    return await account.read(async (mirror) => {
      let code = await mirror.query('certificate', reference_id);
      if (code === undefined) {
        ({ code } = (await account.call('certificate.issue', { reference_id })).data);
        await attempt('Keeping a certificate', mirror.query('saveCertificate', reference_id, code));
      }
      const { picture: digest } = readCode(code);
      if (digest === null) return { code, picture: undefined };
      return {
        code,
        picture: (await mirror.query('picture', digest)) ?? (await media.read(`files/${digest}.jpg`)),
      };
    });
  } catch (error) {
    throw isRefusal(error, 'offline') ? new Refusal('certificate_not_fetched') : error;
  }
}

export function certificateHandlers(terminal: Terminal): Handlers<'certificate'> {
  const { state, platform } = terminal;
  return {
    async 'certificate.save'({ reference_id }) {
      const { code, picture } = await fetchCertificate(terminal, reference_id);
      const { language } = state.now.preferences;
      const name = `${FILE_NAME[language]} ${reference_id.replaceAll(/[^\w-]/g, '')}.pdf`;
      const file = await platform.askWhereToSave(name);
      if (file === undefined) return null;
      const fileName = path.basename(file);
      const { pdf, unprintable } = await inWorker(terminal, 'renderCertificate', code, language, picture);
      await writeChosenFile(file, pdf);
      return { fileName, unprintable };
    },

    async 'certificate.verify'(given) {
      const { marketplace } = state.now;
      if (!marketplace) throw new Refusal('certificate_key_unknown');
      const { id, certificate_key: key } = marketplace;
      if ('file' in given) return inWorker(terminal, 'inspectFile', given.file, id, key);
      // Mail and chat programs break long lines.
      const code = findCode(given.text.replaceAll(/\s/g, ''));
      return { code, statement: await verifyCode(code, id, key), page: 'unseen' };
    },
  };
}
