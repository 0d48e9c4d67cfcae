import { Button, Drawer } from '@blueprintjs/core';
import { CrossIcon, TagIcon, TickIcon, WarningSignIcon } from '@blueprintjs/icons';
import { useSelector } from '@xstate/react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/components/modal.tsx';
import { Banner, StateMessage } from '#renderer/components/states.tsx';
import { WorkLabel } from '#renderer/components/work-label.tsx';
import { isFar } from '#renderer/lib/far-price.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { Holding } from '#shared/ipc/books.ts';
import { formatMoney } from '#shared/money/format.ts';
import { Market } from '#shared/parts.ts';
import { Asks } from './asks.tsx';
import { ListingFacts, SaleFacts, UnderWay } from './sale-facts.tsx';
import { SellForm } from './sell-form.tsx';
import type { SellActor } from './sell-machine.ts';

const DRAWER_PX = 440;

interface Props {
  readonly actor: SellActor;
  readonly holding: Holding;
  readonly onListed: () => void;
  readonly onClose: () => void;
}

/** One view for each state of a sale. */
export function SellDrawer({ actor, holding, onListed, onClose }: Props): ReactNode {
  const { t } = useTranslation(['sell', 'common']);
  const language = useLanguage();
  const state = useSelector(actor, (snapshot) => snapshot);
  const { quote, listing, failure } = state.context;
  const reference = holding.painting.reference_price;
  const announced = state.matches('announced');
  const announce = useEffectEvent(onListed);
  useEffect(() => {
    if (announced) announce();
  }, [announced]);

  function close(): void {
    actor.send({ type: 'CLOSE' });
    if (!actor.getSnapshot().matches('announced')) onClose();
  }
  const decline = (): void => actor.send({ type: 'NO' });

  if (announced && listing) {
    return (
      <Modal title={t('listed')} icon={<TickIcon />} onClose={close}>
        <p>{t('listedBody')}</p>
        <ListingFacts listing={listing} />
        <div className="modal-actions">
          <Button autoFocus intent="primary" text={t('common:close')} onClick={close} />
        </div>
      </Modal>
    );
  }
  return (
    <>
      <Drawer isOpen size={DRAWER_PX} canOutsideClickClose={false} onClose={close}>
        <div className="sell-drawer stack" role="dialog" aria-modal aria-label={t('title')}>
          <header>
            <h2 className="serif">{t('title')}</h2>
            <Button variant="minimal" icon={<CrossIcon />} aria-label={t('common:close')} onClick={close} />
          </header>
          <WorkLabel work={holding.painting} />
          {/* Hidden rather than removed, so that the order is still there after a failure. */}
          <div hidden={!state.hasTag('form')}>
            <SellForm
              holding={holding}
              live={state.hasTag('form')}
              pricing={state.matches('pricing')}
              failure={failure}
              onSell={(order) => actor.send({ type: 'SELL', order })}
            />
          </div>
          {state.matches('sending') && <UnderWay unknown={state.matches({ sending: 'unknown' })} />}
          {state.matches('listed') && <StateMessage icon={<TickIcon />} title={t('sale.done')} />}
          {holding.painting.market === Market.resale && <Asks paintingId={holding.painting.id} />}
        </div>
      </Drawer>
      {state.matches('confirming') && quote && (
        <Modal title={t('confirm')} icon={<TagIcon />} onClose={decline}>
          <p className="serif sell-title">{holding.painting.title[language]}</p>
          <SaleFacts quote={quote} />
          {isFar(quote.price, reference) && (
            <Banner intent="warning" icon={<WarningSignIcon />}>
              {t('far', { price: formatMoney(reference, language) })}
            </Banner>
          )}
          <p className="muted">{t('confirmBody')}</p>
          <div className="modal-actions">
            <Button autoFocus text={t('no')} onClick={decline} />
            <Button intent="primary" text={t('yes')} onClick={() => actor.send({ type: 'YES' })} />
          </div>
        </Modal>
      )}
    </>
  );
}
