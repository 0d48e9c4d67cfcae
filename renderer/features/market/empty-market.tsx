import { MediaIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NoMatch } from '#renderer/components/list-controls.tsx';
import { StateMessage } from '#renderer/components/states.tsx';
import type { MarketType } from '#shared/contract/catalogue.ts';

/** `onClear` is given when a search or a filter may be what emptied the list. */
export function EmptyMarket({
  type,
  onClear,
}: {
  type: MarketType;
  onClear: (() => void) | undefined;
}): ReactNode {
  const { t } = useTranslation('market');
  if (onClear) return <NoMatch onClear={onClear} />;
  return (
    <StateMessage icon={<MediaIcon />} title={t(`empty.${type}.title`)}>
      {t(`empty.${type}.body`)}
    </StateMessage>
  );
}
