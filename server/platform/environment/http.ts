import { isIP } from 'node:net';
import { z } from 'zod';

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .trim()
    .regex(/^\d+$/, error)
    .transform(Number)
    .refine((value) => value >= min && value <= max, error);
}

/** Written in full: other servers take `1` for a count of proxies, and `/0` would let anyone choose their address. */
function isRange(text: string): boolean {
  const [, address = '', prefix = 1] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  const version = isIP(address);
  return version > 0 && Number(prefix) >= 1 && Number(prefix) <= (version === 4 ? 32 : 128);
}

export const httpEnvironment = {
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address' })
    .regex(/^[^?#@]*$/, 'must have no query, fragment or password')
    .optional(),
  TRUST_PROXY: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .refine(
      (list) => list.every(isRange),
      'must be IP addresses or CIDR ranges other than /0, separated by commas',
    )
    .optional(),
  LOG_LEVEL: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(['silent', 'error', 'warn', 'info', 'debug'], 'must be silent, error, warn, info or debug'))
    .default('warn'),
  METRICS_TOKEN: z
    .string()
    .trim()
    .regex(/^[!-~]{16,}$/, 'must be at least 16 ASCII characters, without spaces')
    .optional(),
  /** Requests a minute from one network to one node; 0 lifts the limit. */
  RATE_LIMIT: wholeNumber(0, 1_000_000_000).optional(),
  REQUEST_TIMEOUT_SECONDS: wholeNumber(1, 3600).default(180),
  SHUTDOWN_DELAY_SECONDS: wholeNumber(0, 3600).default(0),
  SHUTDOWN_TIMEOUT_SECONDS: wholeNumber(1, 3600).default(20),
};
