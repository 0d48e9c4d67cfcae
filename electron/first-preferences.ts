import { countries } from 'countries-list';
import { firstChartChoices } from '#shared/ipc/chart.ts';
import type { Preferences } from '#shared/ipc/state.ts';
import { currencyOfCountry } from '#shared/rules/person.ts';
import { toLanguage } from '#shared/text.ts';
import { FIRST_THEME } from './storage/saved-theme.ts';

const FALLBACK_COUNTRY = 'FR';

export interface SystemLocale {
  /** Most preferred first. */
  readonly languages: readonly string[];
  /** Empty when the system names none. */
  readonly region: string;
  readonly timeZone: string;
}

function countryOfZone(timeZone: string): string | undefined {
  return Object.keys(countries).find((region) => {
    const locale: Intl.Locale & { getTimeZones?(): string[] | undefined } = new Intl.Locale('und', {
      region,
    });
    return locale.getTimeZones?.()?.includes(timeZone);
  });
}

/** What a first launch starts with. It asks no service where the computer is. */
export function firstPreferences({ languages, region, timeZone }: SystemLocale): Preferences {
  const country = region.toUpperCase() || (countryOfZone(timeZone) ?? FALLBACK_COUNTRY);
  return {
    language: toLanguage(languages.find((tag) => /^(?:en|fr)(?![a-z])/i.test(tag))),
    currency: currencyOfCountry(country),
    region: Object.hasOwn(countries, country) ? country : FALLBACK_COUNTRY,
    chart: firstChartChoices,
    rememberedEmail: '',
    notifications: true,
    noticeAccepted: false,
    desks: {},
    paneSizes: {},
    theme: FIRST_THEME,
    startPage: 'today',
    timeZone: null,
    costMethod: 'average',
    privacy: false,
    pageSizes: {},
  };
}
