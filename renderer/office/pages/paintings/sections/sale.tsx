import type { ReactNode } from 'react';
import { counted } from '#shared/office/counted.ts';
import { Actions, Amount, CommandButton, Count, Fact, Facts, Panel, useText } from '../../../kit.ts';
import { SaleStatus, titleOf } from '../parts.tsx';
import { texts } from '../texts.ts';
import type { SectionProps } from './section.ts';

export function Sale({ painting }: SectionProps): ReactNode {
  const t = useText();
  const { symbol, sale } = painting;
  const isHalted = painting.halt_reason !== null;
  const common = { size: 'small', preset: { painting: symbol } } as const;
  const actions = (
    <Actions>
      <SaleStatus painting={painting} />
      {sale === 'announced' && <CommandButton name="sale open" intent="primary" {...common} />}
      {sale === 'primary' && !isHalted && <CommandButton name="sale close" {...common} />}
      {isHalted && painting.offer === null && (
        <CommandButton name="resume" intent="primary" about={t(texts.resumeAbout)} {...common} />
      )}
      {!isHalted && sale !== 'announced' && (
        <CommandButton name="halt" about={t(texts.haltAbout, { title: titleOf(painting) })} {...common} />
      )}
      <CommandButton name="paintings loss" variant="minimal" {...common} />
    </Actions>
  );
  return (
    <Panel
      title={t(texts.sale)}
      aside={painting.life === 'active' ? actions : <SaleStatus painting={painting} />}
    >
      <Facts as="cards">
        <Fact label={t(texts.sold)} note={t(texts.outOf, { parts: painting.parts })}>
          <Count value={painting.sold} />
        </Fact>
        <Fact label={t(texts.holders)}>
          <Count value={painting.holders} />
        </Fact>
        <Fact label={t(texts.issuePrice)}>
          <Amount value={painting.issue_price} />
        </Fact>
        <Fact label={t(texts.lastPrice)} note={t(counted(painting.trades, texts.trade))}>
          <Amount value={painting.last_price} />
        </Fact>
        <Fact label={t(texts.mark)}>
          <Amount value={painting.mark} />
        </Fact>
      </Facts>
    </Panel>
  );
}
