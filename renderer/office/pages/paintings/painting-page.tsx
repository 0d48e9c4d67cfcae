import { PauseIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { Banner, PageHeader, Reading, useMay, useRead, useText } from '../../kit.ts';
import { MarketHalt, titleOf } from './parts.tsx';
import { sections } from './sections/index.ts';
import { texts } from './texts.ts';

export function PaintingPage(): ReactNode {
  const t = useText();
  const may = useMay();
  const { symbol = '' } = useParams();
  const query = useRead('paintings show', { painting: symbol });
  const shown = query.data?.painting;
  return (
    <>
      <PageHeader
        title={shown ? t(titleOf(shown)) : symbol}
        lead={shown && `${shown.symbol} · ${shown.artist}`}
      />
      <Reading query={query}>
        {({ painting, market_halt_reason }) => (
          <>
            {market_halt_reason !== null && <MarketHalt reason={market_halt_reason} />}
            {painting.halt_reason !== null && (
              <Banner intent="warning" icon={<PauseIcon />}>
                {painting.offer === null
                  ? t(texts.paintingHalted, { reason: painting.halt_reason })
                  : t(texts.haltedForOffer, { offer: painting.offer })}
              </Banner>
            )}
            {sections.map(
              ({ reads, Section }, place) => may(reads) && <Section key={place} painting={painting} />,
            )}
          </>
        )}
      </Reading>
    </>
  );
}
