import { Button, Spinner } from '@blueprintjs/core';
import { TagIcon, WarningSignIcon } from '@blueprintjs/icons';
import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount } from '#renderer/components/figures.tsx';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { Banner } from '#renderer/components/states.tsx';
import { formatDateTime } from '#renderer/lib/format.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { failure } from '#shared/failures/failure.ts';
import { formatPercent } from '#shared/money/format.ts';
import { percentChange } from '#shared/money/money.ts';
import type { Text } from '#shared/text.ts';
import { OtpDialog } from '../otp/index.ts';
import type { OrderActor } from './order-machine.ts';
import { QuoteFacts } from './quote-facts.tsx';

/** The dialogs between a form and the book. Render it outside the form. */
export function OrderSteps({ actor, title }: { actor: OrderActor; title: Text }): ReactNode {
  const { t } = useTranslation(['ticket', 'sell', 'common']);
  const language = useLanguage();
  const state = useSelector(actor, (snapshot) => snapshot);
  const { request, quote } = state.context;
  if (!request) return null;
  const { terms, last } = request;
  const back = (): void => actor.send({ type: 'BACK' });
  const facts = (
    <div className="ticket-review">
      <p className="serif">{title[language]}</p>
      <Facts>
        <Fact label={t(`sides.${terms.side}`)}>
          {t('common:parts', { count: terms.total_part })} × <Amount value={terms.price} />
        </Fact>
        {terms.expires_at !== null && (
          <Fact label={t('expiry')}>{formatDateTime(terms.expires_at, language)}</Fact>
        )}
      </Facts>
      {quote && <QuoteFacts side={terms.side} quote={quote} />}
    </div>
  );
  // The refusal has the focus, so that a repeated Enter agrees to nothing.
  const answers = (no: string, yes: string): ReactNode => (
    <div className="modal-actions">
      <Button autoFocus text={no} onClick={back} />
      <Button intent="primary" text={yes} onClick={() => actor.send({ type: 'YES' })} />
    </div>
  );

  if (state.matches('warning') && last) {
    return (
      <Modal key="warning" title={t('far.title')} icon={<WarningSignIcon />} onClose={back}>
        {facts}
        <Facts>
          <Fact label={t('far.last')}>
            <Amount value={last} />
          </Fact>
          <Fact label={t('far.gap')} strong>
            {formatPercent(percentChange(last.cents, terms.price.cents), language)}
          </Fact>
        </Facts>
        {answers(t('far.back'), t('far.accept'))}
      </Modal>
    );
  }
  if (state.matches('confirming')) {
    return (
      <Modal key="confirming" title={t('sell:confirm')} icon={<TagIcon />} onClose={back}>
        {facts}
        {answers(t('sell:no'), t('sell:yes'))}
      </Modal>
    );
  }
  return state.children.otp && <OtpDialog actor={state.children.otp}>{facts}</OtpDialog>;
}

/** Shown while the answer to an order is lost and being looked for. */
export function Checking(): ReactNode {
  const { t } = useTranslation('sell');
  return (
    <Banner intent="warning" icon={<Spinner size={16} aria-label={t('checking')} />}>
      {failure('outcome_unknown').error[useLanguage()]}
    </Banner>
  );
}
