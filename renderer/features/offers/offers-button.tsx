import { ConfirmIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { offerPath } from '#renderer/lib/paths.ts';
import { awaitsVote, isStanding } from '#shared/offers/standing.ts';
import { useOffers } from './use-offers.ts';

/** Leads to the votes that the member has yet to cast, or else to the offers that stand. */
export function OffersButton(): ReactNode {
  const { t } = useTranslation('offers');
  const standing = useOffers().offers.filter(isStanding);
  const awaited = standing.filter(awaitsVote);
  const first = awaited[0] ?? standing[0];
  return (
    first && (
      <LinkButton
        to={offerPath(first.offer_id)}
        icon={<ConfirmIcon />}
        intent={awaited.length > 0 ? 'primary' : 'none'}
        text={
          awaited.length > 0
            ? t('toCast', { count: awaited.length })
            : t('standing', { count: standing.length })
        }
      />
    )
  );
}
