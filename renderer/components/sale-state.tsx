import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Painting } from '#shared/contract/catalogue.ts';
import { unrecognised } from '#shared/contract/growth.ts';
import { hasEnded, Market, type EndOfLife } from '#shared/parts.ts';
import { useLanguage } from '../lib/terminal.ts';
import { Banner } from './states.tsx';

interface Props {
  readonly painting: Pick<Painting, 'market' | 'life'>;
}

function endOf({ life }: Props['painting']): EndOfLife | undefined {
  return (['sold', 'lost', 'refunded'] as const).find((each) => each === life);
}

/** Why a painting no longer trades, in a sentence. */
export function EndedWords({ painting }: Props): ReactNode {
  const { t } = useTranslation();
  const end = endOf(painting);
  return t(end ? `ended.${end}` : 'newer.sale');
}

export function EndedBanner({ painting }: Props): ReactNode {
  return (
    hasEnded(painting) && (
      <Banner intent="warning">
        <EndedWords painting={painting} />
      </Banner>
    )
  );
}

/** Which market a painting is on, or how its life ended, in words. */
export function SaleState({ painting }: Props): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const { market, life = 'active' } = painting;
  const end = endOf(painting);
  if (hasEnded(painting)) return end ? t(`lives.${end}`) : unrecognised(life, 'saleState')[language];
  const name = (['announced', 'primary', 'resale'] as const).find((each) => Market[each] === market);
  return name ? t(`markets.${name}`) : unrecognised(market, 'saleState')[language];
}
