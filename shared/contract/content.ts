import { z } from 'zod';
import { contentNames, socialNetworks } from '../content-names.ts';
import { contactMessage } from '../rules/contact.ts';
import { requiredText } from '../rules/fields.ts';
import { growing } from './growth.ts';
import { nothing, type Routes } from './route.ts';
import { wireFile } from './wire.ts';

const optionalText = z.string().nullable();
const webLink = z.string().startsWith('https://').nullable();
const pdf = wireFile.nullable();

const siteSettings = z.object({
  company: optionalText,
  address: optionalText,
  phone: optionalText,
  email: optionalText,
  blog: webLink,
  social_media_links: z.partialRecord(growing(z.enum(socialNetworks)), webLink),
  labels: z.array(z.string()),
  licence_number: optionalText,
  /** The labels and the licence number are examples, and claim nothing. */
  sample: z.boolean(),
});
export type SiteSettings = z.output<typeof siteSettings>;

export const contentRoutes = {
  'content.page': {
    method: 'GET',
    path: '/content/',
    summary: 'One of the operator’s pages, as Markdown in each language that it has',
    access: 'public',
    window: 'read',
    input: z.object({ type: requiredText.toLowerCase().pipe(z.enum(contentNames)) }),
    data: z.object({
      type: z.enum(contentNames),
      markdown: z.object({ en: optionalText, fr: optionalText }),
      /** The stored file for each picture's name. */
      images: z.record(z.string(), wireFile),
      base_url: z.string(),
    }),
  },
  'content.footer': {
    method: 'GET',
    path: '/content/footer',
    summary: 'The operator’s details, links and documents',
    access: 'public',
    window: 'read',
    input: nothing,
    data: z.object({
      base_url: z.string(),
      /** A bare name is the French document. */
      weexDocs: z.object({
        structure: pdf,
        structure_en: pdf,
        controle: pdf,
        controle_en: pdf,
        security: pdf,
        security_en: pdf,
        coverage: pdf,
        coverage_en: pdf,
      }),
      siteSettings,
    }),
  },
  'contact.send': {
    method: 'POST',
    path: '/contact/',
    summary: 'Write to the operator',
    access: 'public',
    window: 'call',
    input: contactMessage,
    data: z.null(),
    message: { en: 'Your message has been sent.', fr: 'Votre message a bien été envoyé.' },
  },
} as const satisfies Routes;
