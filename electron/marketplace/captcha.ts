import { solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import type { CaptchaChallenge } from '#shared/contract/passwords.ts';
import type { Input, RouteName } from '#shared/contract/routes.ts';
import { isRefusal, Refusal } from '#shared/failures/failure.ts';
import { SECOND_MS } from '#shared/time.ts';
import { request, type Endpoint, type Reply, type RequestOptions } from './http.ts';

const TIMEOUT_MS = 30 * SECOND_MS;
/** A solution is credited to the network, where a neighbour may spend it first. */
const MAX_SOLUTIONS = 3;

/** Gives a `captchaValue`. Keys are derived in Node's thread pool, so the main thread stays free. */
export async function solveCaptcha(challenge: CaptchaChallenge): Promise<string> {
  const solution = await solveChallenge({ challenge, deriveKey, timeout: TIMEOUT_MS });
  if (!solution) throw new Refusal('captcha_required');
  return Buffer.from(JSON.stringify({ challenge, solution })).toString('base64');
}

/** Calls a route, and does the proof of work if the marketplace asks for it. Such a refusal has changed nothing. */
export async function requestWithCaptcha<Name extends RouteName>(
  endpoint: Endpoint,
  name: Name,
  input: Input<Name>,
  options: RequestOptions,
): Promise<Reply<Name>> {
  const { language } = options;
  for (let solved = 0; ; solved += 1) {
    try {
      return await request(endpoint, name, input, options);
    } catch (error) {
      if (!isRefusal(error, 'captcha_required') || solved === MAX_SOLUTIONS) throw error;
    }
    const { data: challenge } = await request(endpoint, 'captcha.challenge', {}, { language });
    await request(endpoint, 'captcha.verify', { captchaValue: await solveCaptcha(challenge) }, { language });
  }
}
