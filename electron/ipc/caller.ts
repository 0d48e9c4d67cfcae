import { AsyncLocalStorage } from 'node:async_hooks';

/** The id of the page whose call is being served. It decides which window gets a dialog, and which one follows a flow. */
export const callingPage = new AsyncLocalStorage<number>();

export interface OnPage {
  readonly page: number | undefined;
}

/** Removes and returns what one page had under way; without `page`, what any had. */
export function takeFromPage<Flow extends OnPage>(flows: Map<string, Flow>, page?: number): [string, Flow][] {
  const taken = [...flows].filter(([, flow]) => page === undefined || flow.page === page);
  for (const [key] of taken) flows.delete(key);
  return taken;
}
