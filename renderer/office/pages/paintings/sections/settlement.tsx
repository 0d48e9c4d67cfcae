import type { ReactNode } from 'react';
import { Amount, Count, DataTable, Fact, Facts, Instant, Panel, useRead, useText } from '../../../kit.ts';
import { useCostColumns } from '../../settlements/costs.tsx';
import { texts } from '../../settlements/texts.ts';
import type { SectionProps } from './section.ts';

/** Shown once the painting is sold or lost. */
export function Settlement({ painting: { symbol } }: SectionProps): ReactNode {
  const t = useText();
  const columns = useCostColumns();
  const settlement = useRead('paintings settlement', { painting: symbol }).data?.settlement;
  if (!settlement) return null;
  const { costs, reason } = settlement;
  return (
    <>
      <Panel title={t(texts[settlement.life])}>
        {reason !== null && <p>{reason}</p>}
        <Facts as="cards">
          <Fact label={t(texts.price)} note={settlement.offer ?? settlement.bank_reference}>
            <Amount value={settlement.price} />
          </Fact>
          <Fact label={t(texts.proceeds)}>
            <Amount value={settlement.proceeds} />
          </Fact>
          <Fact label={t(texts.holders)} note={settlement.paying && t(texts.paying)}>
            <Count value={settlement.holders_paid} />
          </Fact>
          <Fact label={t(texts.issuer)}>
            <Amount value={settlement.issuer.amount} />
          </Fact>
          <Fact label={t(texts.settledOn)} note={settlement.reference}>
            <Instant value={settlement.t} />
          </Fact>
        </Facts>
      </Panel>
      {costs.length > 0 && (
        <Panel title={t(texts.costs)} flush>
          <DataTable
            label={t(texts.costs)}
            rows={costs}
            rowKey={({ cost }) => String(cost)}
            columns={columns}
          />
        </Panel>
      )}
    </>
  );
}
