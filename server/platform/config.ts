import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { providerUrl } from '#shared/contract/social.ts';
import { messagingEnvironment, messagingGroups } from '../messaging/environment.ts';
import { paypalEnvironment, paypalGroup } from '../payments/paypal/environment.ts';
import { stripeEnvironment, stripeGroup } from '../payments/stripe/environment.ts';
import { OperatorError } from './operator-error.ts';

const environment = z.object({
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: 'must start with postgres://' }).optional(),
  PUBLIC_URL: z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).optional(),
  GOOGLE_CLIENT_ID: z.string().trim().optional(),
  GOOGLE_CLIENT_SECRET: z.string().trim().optional(),
  GOOGLE_ISSUER: providerUrl.default('https://accounts.google.com'),
  MICROSOFT_CLIENT_ID: z.string().trim().optional(),
  MICROSOFT_ISSUER: providerUrl.default('https://login.microsoftonline.com/common/v2.0'),
  TRUST_PROXY: z
    .string()
    .transform((list) => list.split(',').map((each) => each.trim()))
    .refine(
      (list) => list.every((each) => ipaddr.isValid(each) || ipaddr.isValidCIDR(each)),
      'must be IP addresses or CIDR ranges, separated by commas',
    )
    .optional(),
  LOG_LEVEL: z.enum(['silent', 'error', 'warn', 'info', 'debug']).default('warn'),
  ...messagingEnvironment,
  ...stripeEnvironment,
  ...paypalEnvironment,
});

/** Settings that work only together. */
const groups: readonly (readonly (keyof typeof environment.shape)[])[] = [
  ...messagingGroups,
  stripeGroup,
  paypalGroup,
];

export interface Config {
  /** Turns on the practice inbox, the sample collector and practice funds. */
  readonly practice: boolean;
  /** When set, only requests that carry it are answered. */
  readonly terminalSecret?: string;
  readonly env: z.output<typeof environment>;
}

/** Checks the environment's settings. An empty variable counts as unset. */
export function readEnvironment(variables: NodeJS.ProcessEnv): Config['env'] {
  const parsed = environment.safeParse(
    Object.fromEntries(Object.entries(variables).filter(([, value]) => value)),
  );
  if (parsed.success) {
    for (const group of groups) {
      const missing = group.filter((name) => parsed.data[name] === undefined);
      if (missing.length > 0 && missing.length < group.length) {
        throw new OperatorError(`${missing.join(', ')}: missing. Set all of ${group.join(', ')}, or none.`);
      }
    }
    return parsed.data;
  }
  throw new OperatorError(
    parsed.error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`).join('\n'),
  );
}
