import type { Handlers } from '#server/members/handler.ts';
import { documentFile, readPage, readPaths, readSite } from '#server/platform/content/content.ts';
import { readSnapshot } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import type { DocumentName } from '#shared/content-names.ts';
import type { contentRoutes } from '#shared/contract/content.ts';
import type { Language } from '#shared/text.ts';
import { receiveMessage } from './contact.ts';

export const contentHandlers: Handlers<typeof contentRoutes> = {
  'content.page': (context, { type }, { baseUrl }) =>
    readSnapshot(context, async (snapshot) => ({
      type,
      markdown: await readPage(snapshot, type),
      images: Object.fromEntries(
        [...(await readPaths(snapshot))].filter(([, path]) => !path.endsWith('.pdf')),
      ),
      base_url: baseUrl,
    })),

  async 'content.footer'(context, _input, { baseUrl }) {
    const paths = await readPaths(context);
    const { labels, licence_number } = await readSettings(context);
    const pdf = (name: DocumentName, language: Language): string | null =>
      paths.get(documentFile(name, language)) ?? null;
    return {
      base_url: baseUrl,
      weexDocs: {
        structure: pdf('structure', 'fr'),
        structure_en: pdf('structure', 'en'),
        controle: pdf('controle', 'fr'),
        controle_en: pdf('controle', 'en'),
        security: pdf('security', 'fr'),
        security_en: pdf('security', 'en'),
        coverage: pdf('coverage', 'fr'),
        coverage_en: pdf('coverage', 'en'),
      },
      siteSettings: { ...(await readSite(context)), labels, licence_number },
    };
  },

  async 'contact.send'(context, message, caller) {
    await receiveMessage(context, message, caller);
    return null;
  },
};
