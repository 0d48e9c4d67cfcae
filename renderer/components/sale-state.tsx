import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Painting } from '#shared/contract/catalogue.ts';
import { unrecognised } from '#shared/contract/growth.ts';
import { Market } from '#shared/parts.ts';
import { useLanguage } from '../lib/terminal.ts';

/** Which market a painting is on, in words. */
export function SaleState({ market }: Pick<Painting, 'market'>): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const name = (['announced', 'primary', 'resale'] as const).find((each) => Market[each] === market);
  return name ? t(`markets.${name}`) : unrecognised(market, 'saleState')[language];
}
