import { EnvelopeIcon } from '@blueprintjs/icons';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { PageHeader } from '#renderer/components/layout.tsx';
import { QueryBoundary, StateMessage } from '#renderer/components/states.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import { NoticeList } from './notice-list.tsx';
import { Older } from './older.tsx';

export function NoticesPage(): ReactNode {
  const { t } = useTranslation('notices');
  return (
    <>
      <PageHeader title={t('title')} lead={t('lead')} />
      <NoticesFrom offset={0} />
    </>
  );
}

function NoticesFrom({ offset }: { offset: number }): ReactNode {
  const { t } = useTranslation('notices');
  const asked = useSearchParams()[0].get('open');
  const query = useApi('notices.mine', offset === 0 ? {} : { offset });
  const found = query.data?.data.notices.find(({ id }) => id === asked)?.id;
  useEffect(() => {
    if (found) document.getElementById(found)?.scrollIntoView({ block: 'nearest' });
  }, [found]);
  const none = (
    <StateMessage icon={<EnvelopeIcon />} title={t('none')}>
      {t('noneLead')}
    </StateMessage>
  );
  return (
    <QueryBoundary query={query} empty={({ data }) => data.total === 0 && none}>
      {({ data: { notices, total } }) => (
        <>
          <div className="panel">
            <NoticeList notices={notices} open={asked ?? notices[0]?.id} mixed />
          </div>
          {offset + notices.length < total && (
            <Older>
              <NoticesFrom offset={offset + notices.length} />
            </Older>
          )}
        </>
      )}
    </QueryBoundary>
  );
}
