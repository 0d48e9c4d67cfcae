import { isRefusal, Refusal } from '#shared/failures/failure.ts';
import type { MarketplaceChoice } from '#shared/ipc/desktop.ts';
import type { Language } from '#shared/text.ts';
import { SECOND_MS } from '#shared/time.ts';
import type { Handlers } from '../ipc/handlers.ts';
import { request } from '../marketplace/http.ts';
import { originOrRefusal, reachDirectly } from '../marketplace/venue.ts';
import type { Terminal } from '../terminal.ts';

const TRY_TIMEOUT_MS = 8 * SECOND_MS;

/** The address's origin, once a marketplace has answered there. No token is sent. */
async function tryAddress(address: string, language: Language, reach = reachDirectly): Promise<string> {
  const origin = originOrRefusal(address.trim());
  if (origin instanceof Refusal) throw origin;
  const endpoint = await reach(origin);
  try {
    await request(endpoint, 'marketplace.info', {}, { language, timeoutMs: TRY_TIMEOUT_MS });
    return origin;
  } catch (error) {
    throw isRefusal(error) ? new Refusal('no_marketplace', { address: origin }) : error;
  }
}

export function settingsHandlers({ platform, state }: Terminal): Handlers<'settings'> {
  const { settings, serverOverride } = platform;
  const choice = (): MarketplaceChoice => ({
    saved: settings.server?.trim() || null,
    override: serverOverride ?? null,
  });
  return {
    'settings.marketplace': choice,
    async 'settings.chooseMarketplace'({ address }) {
      const { language } = state.now.preferences;
      settings.saveServer(address === null ? undefined : await tryAddress(address, language, platform.reach));
      return choice();
    },
    'settings.restart'() {
      platform.restart();
      return null;
    },
  };
}
