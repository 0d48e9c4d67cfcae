import { EndorsedIcon, WarningSignIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Count, Surface } from '#renderer/components/figures.tsx';
import { Fact, Facts, Panel } from '#renderer/components/layout.tsx';
import { Banner, FailureBanner } from '#renderer/components/states.tsx';
import { failureOf } from '#renderer/lib/failures.ts';
import { formatDate, formatDay } from '#renderer/lib/format.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { formatShare } from '#shared/certificates/figures.ts';
import { isInheritance } from '#shared/estates/reference.ts';
import { isRefusal } from '#shared/failures/failure.ts';
import { isGift } from '#shared/gifts.ts';
import type { VerifiedCertificate } from '#shared/ipc/certificates.ts';

function Headline({ tone, title, detail }: Record<'tone' | 'title' | 'detail', string>): ReactNode {
  return (
    <div className={`certificate-verdict certificate-${tone}`}>
      {tone === 'changed' || tone === 'sold' ? <WarningSignIcon size={28} /> : <EndorsedIcon size={28} />}
      <div>
        <h2 className="serif">{title}</h2>
        <p>{detail}</p>
      </div>
    </div>
  );
}

/** A sale comes before all else, and only a certificate whose parts are known to be held is green. */
function Standing({
  certificate: { code, statement, page },
}: {
  certificate: VerifiedCertificate;
}): ReactNode {
  const { t } = useTranslation('certificate');
  const language = useLanguage();
  const { data, error, isFetching } = useApi('certificate.status', { code });
  const { parts } = statement;
  const held = error || isFetching ? undefined : data?.data.parts_held;
  const signature = (
    <Headline
      tone={page === 'intact' && held !== parts ? 'unconfirmed' : page}
      title={t(`verdict.${page}`)}
      detail={t(`detail.${page}`)}
    />
  );
  if (held === undefined)
    return (
      <>
        {isRefusal(error, 'offline') ? (
          <Banner intent="warning">{t('today.offline')}</Banner>
        ) : error ? (
          <FailureBanner failure={failureOf(error)} />
        ) : (
          <p className="muted">{t('today.asking')}</p>
        )}
        {signature}
      </>
    );
  if (held === parts)
    return (
      <>
        {signature}
        <p>
          {t(
            isGift(statement.reference)
              ? 'today.allOfGift'
              : isInheritance(statement.reference)
                ? 'today.allInherited'
                : 'today.all',
          )}
        </p>
      </>
    );
  const sold = held === 0 ? 'all' : 'some';
  const { life, retired_at } = data?.data ?? {};
  const end = (['sold', 'lost', 'refunded'] as const).find((each) => each === life);
  const words =
    end && retired_at !== undefined
      ? { title: t('retired.title'), detail: t(`retired.${end}`, { day: formatDate(retired_at, language) }) }
      : { title: t(`sold.${sold}`), detail: t(`stillHeld.${sold}`, { held, parts }) };
  return (
    <>
      <Headline tone="sold" {...words} />
      {page === 'changed' ? signature : <p>{t(`detail.${page}`)}</p>}
    </>
  );
}

export function Verdict({ certificate }: { certificate: VerifiedCertificate }): ReactNode {
  const { t } = useTranslation('certificate');
  const language = useLanguage();
  const { statement } = certificate;
  return (
    <>
      <Standing certificate={certificate} />
      {statement.practice && <Banner intent="warning">{t('practice')}</Banner>}
      <Panel title={t('signed')}>
        <Facts>
          <Fact label={t('facts.holder')} strong>
            <bdi>{statement.holder}</bdi>
          </Fact>
          <Fact
            label={t(
              isGift(statement.reference)
                ? 'facts.recipient'
                : isInheritance(statement.reference)
                  ? 'facts.heir'
                  : 'facts.purchaser',
            )}
          >
            <bdi>{statement.purchaser}</bdi>
          </Fact>
          <Fact label={t('facts.work')} note={statement.symbol}>
            <bdi>{statement.title[language]}</bdi>
          </Fact>
          <Fact label={t('facts.artist')}>
            <bdi>{statement.artist}</bdi>
          </Fact>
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
