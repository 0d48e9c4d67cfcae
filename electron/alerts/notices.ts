import type { Alert } from '#shared/alerts/alerts.ts';
import type { MemberNotice } from '#shared/contract/notices.ts';
import { MAX_PAGE_SIZE } from '#shared/contract/wire.ts';
import type { Kept } from './store.ts';

/** As `takeIn`, for notices. Those sent before the first look are not news, and a withdrawn one loses its alert. */
export function takeInNotices(kept: Kept, listed: readonly MemberNotice[]): { kept: Kept; arrived: Alert[] } {
  const unseen = listed.filter(({ id, sent }) => sent && !kept.notices?.includes(id));
  const arrived = (kept.notices ? unseen : []).map(({ id, t, painting, subject }): Alert => {
    return { id, t, read: false, news: { kind: 'notice', id, work: painting?.title ?? null, subject } };
  });
  const alerts = kept.alerts.filter(
    ({ id, news }) => news.kind !== 'notice' || listed.some((notice) => notice.id === id),
  );
  const notices = [...unseen.map(({ id }) => id), ...(kept.notices ?? [])].slice(0, MAX_PAGE_SIZE);
  return { kept: { ...kept, alerts, notices }, arrived };
}
