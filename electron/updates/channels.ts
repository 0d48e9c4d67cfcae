import { isRefusal } from '#shared/failures/failure.ts';

/** The word that starts a manifest's name: `latest` for stable releases, `beta` for every kind of pre-release. */
export type Channel = 'latest' | 'beta';

/** scripts/lib/distribution.mjs has the same rule. */
function channelOf(version: string): Channel {
  return /^\d+\.\d+\.\d+-/.test(version) ? 'beta' : 'latest';
}

/** Only somebody who installed a pre-release is offered one, whatever the feed holds. */
export function mayOffer(version: string, installed: string): boolean {
  return channelOf(version) === 'latest' || channelOf(installed) === 'beta';
}

/** A pre-release of 1.3.0 comes after 1.2.9, and before 1.3.0 itself. */
function comesAfter(preRelease: string, stable: string): boolean {
  return preRelease.replace(/-.*/, '').localeCompare(stable, 'en', { numeric: true }) > 0;
}

/** The feed's stable release. For an installed pre-release, the newer of that and the feed's pre-release. */
export async function releaseFor<Release extends { readonly version: string }>(
  installed: string,
  read: (channel: Channel) => Promise<Release>,
): Promise<Release> {
  if (channelOf(installed) === 'latest') return read('latest');
  // A feed need not have both.
  const beta = await read('beta').catch(unlessAbsent);
  if (!beta) return read('latest');
  const stable = await read('latest').catch(unlessAbsent);
  return stable && !comesAfter(beta.version, stable.version) ? stable : beta;
}

function unlessAbsent(error: unknown): undefined {
  if (isRefusal(error) && error.failure.code === 'update_unreachable') return undefined;
  throw error;
}
