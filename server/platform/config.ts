import { z } from 'zod';
import { OperatorError } from './operator-error.ts';

const environment = z.object({
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: 'must start with postgres://' }).optional(),
  PUBLIC_URL: z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).optional(),
  LOG_LEVEL: z.enum(['silent', 'error', 'warn', 'info', 'debug']).default('warn'),
});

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
  if (parsed.success) return parsed.data;
  throw new OperatorError(
    parsed.error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`).join('\n'),
  );
}
