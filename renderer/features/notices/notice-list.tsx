import './notices.css';
import { ChevronRightIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useWorkTarget } from '#renderer/components/work-label.tsx';
import { formatDate } from '#renderer/lib/format.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { Notice } from '#shared/contract/notices.ts';

interface Props {
  readonly notices: readonly Notice[];
  /** The id of the one whose text shows at first. */
  readonly open?: string | undefined;
  /** The notices are not all about one work, so each says whom it is for. */
  readonly mixed?: boolean;
}

/** Each subject opens to its text, which is never read as markup. */
export function NoticeList({ notices, open, mixed }: Props): ReactNode {
  const { t } = useTranslation('notices');
  const language = useLanguage();
  return notices.map(({ id, t: instant, painting, subject, text }) => (
    <details key={id} id={id} className="operator-notice" open={id === open}>
      <summary>
        <ChevronRightIcon size={14} />
        <span>
          <strong>{subject[language]}</strong>
          {mixed && <small className="muted">{painting?.title[language] ?? t('everybody')}</small>}
        </span>
        <time className="muted" dateTime={new Date(instant).toISOString()}>
          {formatDate(instant, language)}
        </time>
      </summary>
      <p>{text[language]}</p>
      {mixed && painting && <WorkLink id={painting.id} />}
    </details>
  ));
}

function WorkLink({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('notices');
  return (
    <p>
      <Link {...useWorkTarget(id)}>{t('work')}</Link>
    </p>
  );
}
