import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Chapter } from '#renderer/components/chapter.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import { NoticeList } from './notice-list.tsx';
import { Older } from './older.tsx';

/** More would push the dossier out of sight. */
const SHOWN = 5;

/** A chapter of the work's page. A failure is said, since a buyer would take silence for no news. */
export function PaintingNotices({ paintingId }: { paintingId: string }): ReactNode {
  const { t } = useTranslation('notices');
  const { data, isError } = useApi('notices.ofPainting', { painting_id: paintingId });
  const { notices = [], total = 0 } = data?.data ?? {};
  if (notices.length === 0 && !isError) return null;
  return (
    <Chapter title={t('title')}>
      {isError && <p className="muted">{t('unknown')}</p>}
      <div className="painting-notices">
        <NoticeList notices={notices.slice(0, SHOWN)} open={notices[0]?.id} />
        {total > SHOWN && (
          <Older>
            <NoticeList notices={notices.slice(SHOWN)} />
            <Rest paintingId={paintingId} offset={notices.length} total={total} />
          </Older>
        )}
      </div>
    </Chapter>
  );
}

interface Place {
  readonly paintingId: string;
  readonly offset: number;
}

function Rest({ total, ...place }: Place & { total: number }): ReactNode {
  return (
    place.offset < total && (
      <Older>
        <NextPage {...place} />
      </Older>
    )
  );
}

function NextPage({ paintingId, offset }: Place): ReactNode {
  const query = useApi('notices.ofPainting', { painting_id: paintingId, offset });
  return (
    <QueryBoundary query={query}>
      {({ data: { notices, total } }) => (
        <>
          <NoticeList notices={notices} />
          <Rest paintingId={paintingId} offset={offset + notices.length} total={total} />
        </>
      )}
    </QueryBoundary>
  );
}
