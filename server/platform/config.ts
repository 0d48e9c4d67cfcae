import { z } from 'zod';
import { providerUrl } from '#shared/contract/social.ts';
import { httpEnvironment } from './environment/http.ts';
import { messagingEnvironment, messagingGroups } from './environment/messaging.ts';
import { paypalEnvironment, paypalGroup } from './environment/paypal.ts';
import { ratesEnvironment } from './environment/rates.ts';
import { stripeEnvironment, stripeGroup } from './environment/stripe.ts';
import { OperatorError } from './operator-error.ts';

const environment = z.object({
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: 'must start with postgres://' }).optional(),
  BACKUP_PASSPHRASE: z.string().optional(),
  GOOGLE_CLIENT_ID: z.string().trim().optional(),
  GOOGLE_CLIENT_SECRET: z.string().trim().optional(),
  GOOGLE_ISSUER: providerUrl.default('https://accounts.google.com'),
  MICROSOFT_CLIENT_ID: z.string().trim().optional(),
  MICROSOFT_ISSUER: providerUrl.default('https://login.microsoftonline.com/common/v2.0'),
  ...httpEnvironment,
  ...messagingEnvironment,
  ...stripeEnvironment,
  ...paypalEnvironment,
  ...ratesEnvironment,
});

/** Settings that work only together. */
const groups: readonly (readonly (keyof typeof environment.shape)[])[] = [
  ['GOOGLE_CLIENT_ID', 'GOOGLE_CLIENT_SECRET'],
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

/** Checks the environment's settings, and names every fault without quoting a value. A blank variable counts as unset. */
export function readEnvironment(variables: NodeJS.ProcessEnv): Config['env'] {
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value?.trim()));
  const parsed = environment.safeParse(given);
  const faults = (parsed.error?.issues ?? []).map((issue) => `${issue.path.join('.')}: ${issue.message}`);
  for (const group of groups) {
    const missing = group.filter((name) => given[name] === undefined);
    if (missing.length > 0 && missing.length < group.length)
      faults.push(`${missing.join(', ')}: missing. Set all of ${group.join(', ')}, or none.`);
  }
  if (!parsed.success || faults.length > 0) throw new OperatorError(faults.join('\n'));
  return parsed.data;
}
