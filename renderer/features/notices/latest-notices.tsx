import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Panel } from '#renderer/components/layout.tsx';
import { NOTICES_PATH } from '#renderer/lib/paths.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { marketNow } from '#renderer/lib/terminal.ts';
import { DAY_MS } from '#shared/time.ts';
import { NoticeList } from './notice-list.tsx';

const SHOWN = 3;
const RECENT_DAYS = 30;

/** For Today. It reads the same answer as the page of all notices, which then opens offline too. */
export function LatestNotices(): ReactNode {
  const { t } = useTranslation('notices');
  const notices = useApi('notices.mine', {}).data?.data.notices ?? [];
  if (notices.length === 0) return null;
  const recent = notices.filter((notice) => notice.t > marketNow() - RECENT_DAYS * DAY_MS);
  return (
    <Panel title={t('title')} aside={<Link to={NOTICES_PATH}>{t('all')}</Link>} flush>
      <NoticeList notices={recent.slice(0, SHOWN)} mixed />
      {recent.length === 0 && <p className="no-notice muted">{t('noneLately', { count: RECENT_DAYS })}</p>}
    </Panel>
  );
}
