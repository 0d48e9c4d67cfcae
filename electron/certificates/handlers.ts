import path from 'node:path';
import { findCode, readCode, verifyCode } from '#shared/certificates/statement.ts';
import { isRefusal, Refusal } from '#shared/failures/failure.ts';
import type { SavedPdf } from '#shared/ipc/certificates.ts';
import type { Language, Text } from '#shared/text.ts';
import { attempt } from '../background.ts';
import { WorkerCalls } from '../books/worker-calls.ts';
import type { Handlers } from '../ipc/handlers.ts';
import { writeChosenFile } from '../storage/files.ts';
import type { Terminal } from '../terminal.ts';
import type { Jobs } from '../workers/certificates.ts';

const FILE_NAME = { en: 'Certificate', fr: 'Certificat' };
const DEED_NAME = { en: 'Deed of gift', fr: 'Acte de don' };

/** Certificates are rare, so each job has a thread of its own, and the fonts leave memory with it. */
export async function inWorker<Name extends keyof Jobs>(
  { platform }: Terminal,
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const worker = new WorkerCalls<Jobs>(platform.workerFile('certificates'), null);
  return await worker.call(name, ...args).finally(() => worker.stop());
}

/** A statement never changes, so the mirror's is as good as a new answer. Only one that it lacks is asked for. */
async function fetchCertificate(
  { membership, media }: Terminal,
  reference: string,
): Promise<{ code: string; picture: Uint8Array | undefined; retired: boolean }> {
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
      const retired = await mirror.query('isRetired', reference_id);
      if (digest === null) return { code, retired, picture: undefined };
      return {
        code,
        retired,
        picture:
          (await mirror.query('picture', digest)) ??
          (await media.read(`files/${digest}.jpg`, membership.books?.vault)),
      };
    });
  } catch (error) {
    throw isRefusal(error, 'offline') ? new Refusal('certificate_not_fetched') : error;
  }
}

async function save(
  { state, platform }: Terminal,
  name: Text,
  reference: string,
  render: (language: Language) => Promise<{ pdf: Uint8Array; unprintable: string[] }>,
): Promise<SavedPdf | null> {
  const { language } = state.now.preferences;
  const file = await platform.askWhereToSave(`${name[language]} ${reference.replaceAll(/[^\w-]/g, '')}.pdf`);
  if (file === undefined) return null;
  const { pdf, unprintable } = await render(language);
  await writeChosenFile(file, pdf);
  return { fileName: path.basename(file), unprintable };
}

export function certificateHandlers(terminal: Terminal): Handlers<'certificate'> {
  const { state } = terminal;
  return {
    async 'certificate.save'({ reference_id }) {
      const { code, picture, retired } = await fetchCertificate(terminal, reference_id);
      return save(terminal, FILE_NAME, reference_id, (language) =>
        inWorker(
          terminal,
          retired ? 'renderRetiredCertificate' : 'renderCertificate',
          code,
          language,
          picture,
        ),
      );
    },

    async 'certificate.saveDeed'({ reference_id }) {
      const { data } = await terminal.membership.require().call('gifts.deed', { reference_id });
      return save(terminal, DEED_NAME, reference_id, (language) =>
        inWorker(terminal, 'renderDeed', data, language),
      );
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
