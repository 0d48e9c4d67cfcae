import { z } from 'zod';
import { socialNetworks } from '#shared/content-names.ts';
import type { SiteSettings } from '#shared/contract/content.ts';
import { text } from '#shared/rules/fields.ts';

export const SITE_FILE = 'site.json';

/** The labels and the licence number are settings. */
export type Site = Omit<SiteSettings, 'labels' | 'licence_number'>;

const line = z
  .string('must be a text in quotes')
  .trim()
  .max(300, 'is longer than 300 characters')
  .refine((value) => text.safeParse(value).success, 'holds a control character');

/** Left out, null and empty all mean that it is not set. */
function optional(isValid: (value: string) => boolean = () => true, fault = ''): z.ZodType<string | null> {
  return line
    .refine((value) => value === '' || isValid(value), fault)
    .nullish()
    .transform((value) => value || null);
}

const webLink = optional(
  (url) => url.startsWith('https://') && URL.canParse(url),
  'must be an address that starts with https://',
);

export const siteFile: z.ZodType<Site> = z.strictObject({
  company: optional(),
  address: optional(),
  phone: optional(),
  email: optional((address) => z.regexes.email.test(address), 'must be an e-mail address'),
  blog: webLink,
  social_media_links: z
    .strictObject(Object.fromEntries(socialNetworks.map((network) => [network, webLink])))
    .prefault({}),
  sample: z.boolean().default(false),
});

export function writeSite(site: Partial<Site>): string {
  return `${JSON.stringify(siteFile.parse(site), null, 2)}\n`;
}
