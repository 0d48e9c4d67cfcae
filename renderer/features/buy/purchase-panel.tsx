import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { HaltBanner } from '#renderer/components/halt.tsx';
import { EndedBanner } from '#renderer/components/sale-state.tsx';
import type { Painting } from '#shared/contract/catalogue.ts';
import { Market } from '#shared/parts.ts';
import { SaleTerms } from '../sale-terms/index.ts';
import { useCompleteProfile } from '../social/index.ts';
import type { BuyActor } from './buy-machine.ts';
import { HolderRule } from './holder-rule.tsx';
import { OrderForm } from './order-form.tsx';
import { Progress } from './progress.tsx';

/** The order and what becomes of it, on either market. */
export function PurchasePanel({ painting, actor }: { painting: Painting; actor: BuyActor }): ReactNode {
  const { dialog, whenComplete } = useCompleteProfile();
  const editing = useSelector(actor, (state) => state.matches('editing'));
  const reserving = useSelector(actor, (state) => state.matches('reserving'));
  return (
    <>
      {/* Hidden rather than removed, so that the order is still there after a failure. */}
      <div className="stack" hidden={!editing && !reserving}>
        <HaltBanner halt={painting.halt} />
        <SaleTerms painting={painting} />
        <EndedBanner painting={painting} />
        <HolderRule paintingId={painting.id} applies={painting.market === Market.resale}>
          <OrderForm
            painting={painting}
            editing={editing}
            onPay={(order, quoted) => whenComplete(() => actor.send({ type: 'PAY', order, quoted }))}
          />
        </HolderRule>
      </div>
      <Progress actor={actor} title={painting.title} />
      {dialog}
    </>
  );
}
