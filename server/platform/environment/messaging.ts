import { z } from 'zod';
import { providerUrl } from '#shared/contract/social.ts';

export const messagingEnvironment = {
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must start with smtp:// or smtps://' }).optional(),
  MAIL_FROM: z.string().includes('@', 'must hold an e-mail address').optional(),
  TWILIO_ACCOUNT_SID: z
    .string()
    .regex(/^AC\w+$/, 'must start with AC')
    .optional(),
  TWILIO_AUTH_TOKEN: z.string().optional(),
  /** A sender's number or name, or a messaging service (`MG…`). */
  TWILIO_FROM: z.string().optional(),
  TWILIO_API_URL: providerUrl.default('https://api.twilio.com'),
};

export const messagingGroups = [
  ['SMTP_URL', 'MAIL_FROM'],
  ['TWILIO_ACCOUNT_SID', 'TWILIO_AUTH_TOKEN', 'TWILIO_FROM'],
] as const;
