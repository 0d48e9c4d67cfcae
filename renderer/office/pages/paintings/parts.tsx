import './paintings.css';
import { PauseIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { endsOfLife, saleStates, type ListedPainting } from '#shared/office/commands/paintings.ts';
import type { Text } from '#shared/text.ts';
import { Banner, CommandButton, Status, useText } from '../../kit.ts';
import { texts } from './texts.ts';

export const titleOf = ({ title, title_fr }: ListedPainting): Text => ({ en: title, fr: title_fr });

export function SaleStatus({
  painting: { sale, life, halt_reason },
}: {
  painting: ListedPainting;
}): ReactNode {
  const t = useText();
  if (life !== 'active') return <Status tone="plain">{t(endsOfLife[life])}</Status>;
  return (
    <span className="sale-status">
      <Status tone={sale === 'announced' ? 'plain' : 'good'}>{t(saleStates[sale])}</Status>
      {halt_reason !== null && <Status tone="warning">{t(texts.halted)}</Status>}
    </span>
  );
}

export function MarketHalt({ reason }: { reason: string }): ReactNode {
  const t = useText();
  const resume = (
    <CommandButton
      name="resume"
      title={t(texts.resumeMarket)}
      about={t(texts.resumeMarketAbout)}
      preset={{ painting: null, price: null }}
    />
  );
  return (
    <Banner intent="warning" icon={<PauseIcon />} action={resume}>
      {t(texts.marketHalted, { reason })}
    </Banner>
  );
}
