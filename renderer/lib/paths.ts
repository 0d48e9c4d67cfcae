import type { Currency } from '#shared/money/money.ts';

export const TODAY_PATH = '/user/today';

export const NOTICES_PATH = '/user/notices';

export const WORKSPACE_PATH = '/user/workspace';

export const PORTFOLIO_PATH = '/user/portfolio';

export const FINANCE_PATH = '/user/finance';

export const HISTORY_PATH = '/user/history';

export const REGISTER_PATH = '/user/register';

export const HOLDS_PATH = '/user/set-aside';

export const GIFTS_PATH = '/user/gifts';

export const OFFERS_PATH = '/user/offers';

export function offerPath(offerId: string): string {
  return `${OFFERS_PATH}?${new URLSearchParams({ offer: offerId })}`;
}

/** Where `/` leads a member, by their choice in Settings. */
export const startPaths = {
  today: TODAY_PATH,
  workspace: WORKSPACE_PATH,
  portfolio: PORTFOLIO_PATH,
} as const;

/** An older address of the portfolio, whose chart starts on every painting. */
export const PARTS_PATH = '/user/parts';

/** The member's page of a painting. It takes the painting's id in the location's state. */
export const MEMBER_PAINTING_PATH = '/user/market/primary-market';

/** The home page, which a visitor also sees at `/`. */
export const HOME_PATH = '/home';

export function workspacePath(paintingId: string): string {
  return `${WORKSPACE_PATH}?${new URLSearchParams({ painting: paintingId })}`;
}

export const CHART_PATH = '/user/chart/:id';

export function chartPath(paintingId: string): string {
  return CHART_PATH.replace(':id', encodeURIComponent(paintingId));
}

export const SETTINGS_PATH = '/settings';

export function artistPath(id: string): string {
  return `/artists/details/${id}`;
}

export function publicPaintingPath(id: string): string {
  return `/secondary-market/details/${id}`;
}

export function buyPath(paintingId: string, currency: Currency): string {
  const query = {
    type: 'primary',
    path: 'artist',
    limit: '1',
    offset: '0',
    currency,
    painting_id: paintingId,
  };
  return `/buy?${new URLSearchParams(query)}`;
}

/** One text from a location's state, which can hold anything. */
export function stateField(
  state: unknown,
  name: 'paintingId' | 'from' | 'next' | 'email',
): string | undefined {
  const value: unknown = typeof state === 'object' && state !== null ? Reflect.get(state, name) : undefined;
  return typeof value === 'string' ? value : undefined;
}
