import type { ContentName, DocumentName } from '#shared/content-names.ts';
import type { Language } from '#shared/text.ts';
import type { Context, Transaction } from '../context.ts';
import { readFile, storeFile, type FileContent } from '../files/files.ts';
import { faqs } from './defaults/faqs.ts';
import { lexique } from './defaults/lexique.ts';
import { SITE_FILE, siteFile, writeSite, type Site } from './site.ts';

/** The operator's files by name. */
export type Folder = Map<string, string | FileContent>;

type Markdown = Record<Language, string | null>;

const defaults: Partial<Record<ContentName, Markdown>> = { faqs, lexique };

export function pageFile(name: ContentName, language: Language): string {
  return `${name}.${language}.md`;
}

export function documentFile(name: DocumentName, language: Language): string {
  return `${name}.${language}.pdf`;
}

export async function replaceContent(tx: Transaction, folder: Folder): Promise<void> {
  // Two imports at once take turns, rather than mix their files.
  await tx.db.updateTable('marketplace').set({ singleton: 1 }).execute();
  await tx.db.deleteFrom('content').execute();
  for (const [name, entry] of folder) {
    const row = typeof entry === 'string' ? { body: entry } : { file: await storeFile(tx, entry) };
    await tx.db
      .insertInto('content')
      .values({ name, ...row })
      .execute();
  }
}

async function readBody({ db }: Context, name: string): Promise<string | null> {
  const row = await db.selectFrom('content').select('body').where('name', '=', name).executeTakeFirst();
  return row?.body ?? null;
}

/** Once the operator has written a page in one language, the default shows in neither: they could disagree. */
export async function readPage(context: Context, name: ContentName): Promise<Markdown> {
  const en = await readBody(context, pageFile(name, 'en'));
  const fr = await readBody(context, pageFile(name, 'fr'));
  return (en === null && fr === null ? defaults[name] : undefined) ?? { en, fr };
}

export async function readSite(context: Context): Promise<Site> {
  return siteFile.parse(JSON.parse((await readBody(context, SITE_FILE)) ?? '{}'));
}

/** The stored path of each picture and document, by name. */
export async function readPaths({ db }: Context): Promise<Map<string, string>> {
  const rows = await db.selectFrom('content').select(['name', 'file']).execute();
  return new Map(rows.flatMap(({ name, file }) => (file === null ? [] : [[name, file]])));
}

/** All that is published, defaults included, as files that `content import` takes back. */
export async function readAllContent(context: Context): Promise<Map<string, string | Buffer>> {
  const files = new Map<string, string | Buffer>([[SITE_FILE, writeSite({})]]);
  for (const name of ['faqs', 'lexique'] as const) {
    const { en, fr } = await readPage(context, name);
    if (en) files.set(pageFile(name, 'en'), en);
    if (fr) files.set(pageFile(name, 'fr'), fr);
  }
  for (const { name, body, file } of await context.db.selectFrom('content').selectAll().execute()) {
    const content = file === null ? body : await readFile(context, file);
    if (content) files.set(name, content);
  }
  return files;
}
