import type { SocialProvider } from '#shared/contract/social.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { Simulation } from '#shared/ipc/social.ts';
import type { Connection } from '../marketplace/connection.ts';
import { untilAborted, type TokenSource } from './token-source.ts';

/** A practice market's provider. It needs no browser: the window has asked what it should do. */
export function simulatedSource(
  connection: Connection,
  token_type: SocialProvider,
  simulation: Simulation | undefined,
): TokenSource {
  return async (nonce, signal) => {
    if (simulation?.act === 'stall') return untilAborted(signal);
    if (simulation?.act !== 'succeed') throw new Refusal('social_failed');
    const { data } = await connection.send('social.practiceToken', {
      token_type,
      nonce,
      ...simulation.person,
    });
    return data.token;
  };
}
