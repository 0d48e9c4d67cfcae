import './withdraw.css';
import { Button } from '@blueprintjs/core';
import { DuplicateIcon, InfoSignIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fact, Facts, Panel } from '#renderer/components/layout.tsx';
import { Banner, FailureBanner, Loading } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { useOpenCopy } from '#renderer/lib/copy.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import { isRefusal } from '#shared/failures/failure.ts';
import { isoCode } from '#shared/money/money.ts';
import { ThresholdNote } from '../identity/notice.tsx';

/** How to put money in the wallet by bank transfer. */
export function FundingPanel(): ReactNode {
  const { t } = useTranslation('withdraw');
  if (useOpenCopy()) return null;
  return (
    <Panel title={t('funding.title')}>
      <Details />
    </Panel>
  );
}

function Details(): ReactNode {
  const { t } = useTranslation('withdraw');
  const { data, error } = useApi('funding.details', {});
  if (isRefusal(error, 'offline')) return <p className="muted">{t('funding.offline')}</p>;
  if (error) return <FailureBanner failure={failureOf(error)} />;
  if (!data) return <Loading />;
  if (!data.data) return <p className="muted">{t('funding.notOffered')}</p>;
  const { account_owner, iban, bic, transfer_reference, curr, sample } = data.data;
  return (
    <>
      {sample ? (
        <Banner intent="warning" icon={<InfoSignIcon />}>
          {t('funding.sample')}
        </Banner>
      ) : (
        <p className="muted">{t('funding.lead', { currency: isoCode(curr) })}</p>
      )}
      <div className="funding-details">
        <Facts>
          <Copyable name={t('funding.owner')} text={account_owner} />
          <Copyable name="IBAN" text={iban} shown={iban.replaceAll(/.{4}(?=.)/g, '$& ')} />
          {bic && <Copyable name="BIC" text={bic} />}
          <Copyable name={t('funding.reference')} text={transfer_reference} />
        </Facts>
      </div>
      <ThresholdNote />
    </>
  );
}

function Copyable({ name, text, shown = text }: { name: string; text: string; shown?: string }): ReactNode {
  const { t } = useTranslation('withdraw');
  return (
    <Fact label={name}>
      <span className="funding-value">
        {shown}
        <Button
          size="small"
          variant="minimal"
          icon={<DuplicateIcon />}
          aria-label={t('funding.copy', { name })}
          onClick={() =>
            void run('terminal.copy', { text }).then(() => toast(t('funding.copied')), toastFailure)
          }
        />
      </span>
    </Fact>
  );
}
