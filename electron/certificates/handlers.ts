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

/** A statement never changes, so one that was kept is as good as a new answer. */
async function fetchCertificate(
  { membership, keptAnswers, media, state }: Terminal,
  reference_id: string,
): Promise<{ code: string; picture: Uint8Array | undefined }> {
  const account = membership.require();
  const asker = `${state.now.origin} ${state.now.marketplace?.id} ${account.member._id}`;
  const question = { asker, name: 'certificate.issue', input: { reference_id } } as const;
  try {
    const { data } =
      (await keptAnswers.find(question)) ?? (await account.call(question.name, question.input));
    await attempt('Keeping a certificate', keptAnswers.keep(question, data));
    const { picture } = readCode(data.code);
    return {
      code: data.code,
      picture: picture === null ? undefined : await media.read(`files/${picture}.jpg`),
    };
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
