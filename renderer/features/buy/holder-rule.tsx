import { InfoSignIcon, LockIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { Banner, StateMessage } from '#renderer/components/states.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import { isRefusal } from '#shared/failures/failure.ts';

interface Props {
  readonly paintingId: string;
  readonly applies: boolean;
  readonly children: ReactNode;
}

/** Resale is for holders of primary parts. A newcomer may still buy what the issuer itself has listed. */
export function HolderRule({ paintingId, applies, children }: Props): ReactNode {
  const { t } = useTranslation('buy');
  const eligibility = useApi('order.eligibility', {}, { enabled: applies });
  const newcomer = applies && eligibility.data?.data.has_primary_parts === false;
  // The book does not say who is selling, so the marketplace is asked to price one part.
  const onePart = useApi(
    'purchase.quote',
    { painting_id: paintingId, total_part: 1, payment_method: 'smart_amount' },
    { enabled: newcomer },
  );
  if (newcomer && isRefusal(onePart.error, 'primary_holders_only')) {
    return (
      <StateMessage
        icon={<LockIcon />}
        title={t('holders.title')}
        action={<LinkButton to="/primary-market" intent="primary" text={t('holders.browse')} />}
      >
        {t('holders.rule')}
      </StateMessage>
    );
  }
  return (
    <div className="stack">
      {newcomer && onePart.isFetched && (
        <Banner intent="warning" icon={<InfoSignIcon />}>
          {t('holders.issuerOnly')}
        </Banner>
      )}
      {children}
    </div>
  );
}
