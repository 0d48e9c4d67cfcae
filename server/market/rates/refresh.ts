import { recording, THE_SERVER } from '#server/platform/changes/changes.ts';
import type { Config } from '#server/platform/config.ts';
import { transact, type Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { fill } from '#shared/text.ts';
import { nextPublicationAt } from './calendar.ts';
import { currentRate, storeChanges } from './rates.ts';
import type { DayRate } from './tables.ts';

const ECB_DAILY = 'https://www.ecb.europa.eu/stats/eurofxref/eurofxref-daily.xml';
const TIMEOUT_MS = 10_000;
/** Room for the ECB's whole history. */
const MAX_MEGABYTES = 20;

/** Where rates are fetched from, unless that is turned off. */
export function rateSource({ env }: Config): string | undefined {
  return env.ECB_RATES_URL === 'off' ? undefined : (env.ECB_RATES_URL ?? ECB_DAILY);
}

/** A hosted server has a public address or a proxy. One that is only being tried calls no third party unasked. */
export function dailySource(config: Config): string | undefined {
  const { ECB_RATES_URL, PUBLIC_URL, TRUST_PROXY } = config.env;
  return !config.practice && (ECB_RATES_URL ?? PUBLIC_URL ?? TRUST_PROXY) ? rateSource(config) : undefined;
}

async function download(url: string): Promise<string> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS), redirect: 'manual' });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new Error(`It answered HTTP ${response.status}.`);
  }
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    if (bytes > MAX_MEGABYTES * 1e6) throw new Error(`Its answer is over ${MAX_MEGABYTES} MB.`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

async function fetchRates(url: string): Promise<DayRate[]> {
  // Loaded only here, to keep the server's start and the other commands quick.
  const { readEcbRates } = await import('./ecb.ts');
  try {
    return readEcbRates(await download(url));
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const { message } = error.cause instanceof Error && error.cause.message ? error.cause : error;
    throw new OperatorError(
      fill(
        {
          en: 'No rate could be read from {host}, and none was changed: {message}',
          fr: 'Aucun taux n’a pu être lu sur {host}, et rien n’a changé. Détail technique\u00a0: {message}',
        },
        { host: new URL(url).host, message },
      ),
    );
  }
}

export async function publishedRates(config: Config): Promise<DayRate[]> {
  const url = rateSource(config);
  if (url !== undefined) return fetchRates(url);
  throw new OperatorError({
    en: 'ECB_RATES_URL is off. Unset it, or load a file with "rates import".',
    fr: 'Ce serveur ne contacte pas la BCE. Importez plutôt un fichier de taux.',
  });
}

/** Asks only while a newer rate should be out: once a working day, and at each run after a failure. */
export async function refreshRatesIfDue(context: Context): Promise<void> {
  if (dailySource(context.config) === undefined) return;
  const latest = await currentRate(context);
  if (latest && context.clock.now() < nextPublicationAt(latest.day)) return;
  const rates = await publishedRates(context.config);
  const logged = recording(context, { by: THE_SERVER, command: 'rates refresh', arguments: [] });
  await transact(logged, (tx) => storeChanges(tx, rates));
}
