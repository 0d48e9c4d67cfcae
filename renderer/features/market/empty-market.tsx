import { MediaIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { StateMessage } from '#renderer/components/states.tsx';

export type MarketType = 'primary' | 'secondary';

export function EmptyMarket({ type }: { type: MarketType }): ReactNode {
  const { t } = useTranslation('market');
  return (
    <StateMessage icon={<MediaIcon />} title={t(`empty.${type}.title`)}>
      {t(`empty.${type}.body`)}
    </StateMessage>
  );
}
