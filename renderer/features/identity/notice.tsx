import { IdNumberIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/components/layout.tsx';
import { Banner, FailureBanner } from '#renderer/components/states.tsx';
import { formatDate } from '#renderer/lib/format.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { IdentityStatus } from '#shared/contract/identity.ts';
import type { Failure } from '#shared/failures/failure.ts';
import { formatMoney } from '#shared/money/format.ts';
import { CheckButton, CheckProgress } from './check.tsx';
import { needOf } from './need.ts';
import { useIdentity } from './use-identity.ts';

function Rule({ status, need }: { status: IdentityStatus; need: ReturnType<typeof needOf> }): ReactNode {
  const { t } = useTranslation('identity');
  const language = useLanguage();
  const { threshold, due_at } = status;
  return (
    threshold &&
    t(need ?? 'rule', {
      threshold: formatMoney(threshold, language, { whole: threshold.cents % 100 === 0 }),
      date: due_at === null ? '' : formatDate(due_at, language),
    })
  );
}

/**
 * Tells a member who is near or past the threshold, and lets them start a check. In a form it also shows the form's
 * `failure`, unless that only asks for the check.
 */
export function IdentityNotice({ failure }: { failure?: Failure | null | undefined }): ReactNode {
  const status = useIdentity();
  const refused = failure?.code === 'identity_required';
  const need = status && needOf(status, refused);
  return (
    <>
      {status && need && (
        <Banner intent="warning" icon={<IdNumberIcon />} action={<CheckButton status={status} />}>
          <span className="identity-words">
            <Rule status={status} need={need} /> <CheckProgress status={status} />
          </span>
        </Banner>
      )}
      {!(refused && (need || status?.verified)) && <FailureBanner failure={failure} />}
    </>
  );
}

/** For one who is about to send a transfer, which may take them past the threshold at one stroke. */
export function ThresholdNote(): ReactNode {
  const { t } = useTranslation('identity');
  const status = useIdentity();
  if (!status?.threshold || status.verified) return null;
  return (
    <p className="muted">
      {t('transfer')} <Rule status={status} need={null} />
    </p>
  );
}

/** The profile's panel, from which a member can be verified before they need it. */
export function IdentitySection(): ReactNode {
  const { t } = useTranslation('identity');
  const status = useIdentity();
  if (!status?.threshold) return null;
  return (
    <Panel title={t('title')}>
      {status.verified ? (
        <p role="status">{t('verified')}</p>
      ) : (
        <div className="profile-row">
          <p className="muted">
            <Rule status={status} need={needOf(status, false)} /> <CheckProgress status={status} />
          </p>
          <CheckButton status={status} />
        </div>
      )}
    </Panel>
  );
}
