import { EndorsedIcon, WarningSignIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Count, Surface } from '#renderer/components/figures.tsx';
import { Fact, Facts, Panel } from '#renderer/components/layout.tsx';
import { Banner, FailureBanner } from '#renderer/components/states.tsx';
import { failureOf } from '#renderer/lib/failures.ts';
import { formatDay } from '#renderer/lib/format.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { formatShare } from '#shared/certificates/figures.ts';
import { isRefusal } from '#shared/failures/failure.ts';
import type { VerifiedCertificate } from '#shared/ipc/certificates.ts';

function HeldToday({ code, parts }: { code: string; parts: number }): ReactNode {
  const { t } = useTranslation('certificate');
  const { data, error, isFetching } = useApi('certificate.status', { code });
  if (isRefusal(error, 'offline')) return <Banner intent="warning">{t('today.offline')}</Banner>;
  if (error) return <FailureBanner failure={failureOf(error)} />;
  if (!data || isFetching) return <p className="muted">{t('today.asking')}</p>;
  const held = data.data.parts_held;
  if (held === parts) return <p>{t('today.all')}</p>;
  return <Banner intent="warning">{held === 0 ? t('today.none') : t('today.some', { held, parts })}</Banner>;
}

export function Verdict({ certificate }: { certificate: VerifiedCertificate }): ReactNode {
  const { t } = useTranslation('certificate');
  const language = useLanguage();
  const { code, statement, page } = certificate;
  return (
    <>
      <div className={`certificate-verdict certificate-${page}`}>
        {page === 'changed' ? <WarningSignIcon size={28} /> : <EndorsedIcon size={28} />}
        <div>
          <h2 className="serif">{t(`verdict.${page}`)}</h2>
          <p>{t(`detail.${page}`)}</p>
        </div>
      </div>
      {statement.practice && <Banner intent="warning">{t('practice')}</Banner>}
      <HeldToday code={code} parts={statement.parts} />
      <Panel title={t('signed')}>
        <Facts>
          <Fact label={t('facts.holder')} strong>
            <bdi>{statement.holder}</bdi>
          </Fact>
          <Fact label={t('facts.purchaser')}>
            <bdi>{statement.purchaser}</bdi>
          </Fact>
          <Fact label={t('facts.work')} note={statement.symbol}>
            {statement.title[language]}
          </Fact>
          <Fact label={t('facts.artist')}>{statement.artist}</Fact>
          <Fact label={t('facts.parts')} note={<Surface parts={statement.parts} />}>
            <Count value={statement.parts} />
          </Fact>
          <Fact label={t('facts.share')}>{formatShare(statement, language)}</Fact>
          <Fact label={t('facts.reference')}>{statement.reference}</Fact>
          <Fact label={t('facts.date')}>{formatDay(statement.date, language)}</Fact>
          <Fact label={t('facts.marketplace')}>{statement.marketplaceName}</Fact>
        </Facts>
      </Panel>
    </>
  );
}
