import { Button, Radio, RadioGroup } from '@blueprintjs/core';
import { NotificationsIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AmountField } from '#renderer/components/amount-field.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { FailureBanner, QueryBoundary } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import { useLivePainting } from '#renderer/lib/live.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { readAmount } from '#renderer/lib/typed-amount.ts';
import {
  isMet,
  NEARLY_SOLD_PERCENT,
  priceKinds,
  reaches,
  saleKinds,
  type Condition,
} from '#shared/alerts/alerts.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import type { OperationInput } from '#shared/ipc/operations.ts';
import { formatMoney, moneyText } from '#shared/money/format.ts';
import { Market } from '#shared/parts.ts';
import { fill, type Text } from '#shared/text.ts';
import { WaitingRules } from './rules.tsx';
import { faults } from './texts.ts';
import { useAlerts } from './use-alerts.ts';

export function AlertButton({ paintingId }: { paintingId: string }): ReactNode {
  const { t } = useTranslation('alerts');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={<NotificationsIcon />} text={t('set')} onClick={() => setOpen(true)} />
      {open && <AlertDialog paintingId={paintingId} onClose={() => setOpen(false)} />}
    </>
  );
}

function AlertDialog({ paintingId, onClose }: { paintingId: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation('alerts');
  const detail = useApi('paintings.detail', { painting_id: paintingId });
  const rules = useAlerts().data?.rules ?? [];
  return (
    <Modal title={t('set')} icon={<NotificationsIcon />} onClose={onClose}>
      <QueryBoundary query={detail}>
        {({ data }) => <RuleForm painting={data} onClose={onClose} />}
      </QueryBoundary>
      <WaitingRules rules={rules.filter((each) => each.painting.id === paintingId)} />
    </Modal>
  );
}

function RuleForm({ painting, onClose }: { painting: Painting; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['alerts', 'common']);
  const language = useLanguage();
  const painting_id = painting.id;
  const price = useLivePainting(painting_id)?.price ?? painting.listing_price;
  const ahead = saleKinds.filter(
    (each) => painting.market !== Market.resale && !isMet({ kind: each }, { ...painting, price }),
  );
  const kinds = [...ahead, ...priceKinds];
  const [kind, setKind] = useState<Condition['kind']>(ahead[0] ?? 'above');
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<Text | null>(null);
  const saving = useMutation({
    mutationFn: (wanted: OperationInput<'alerts.addRule'>) => run('alerts.addRule', wanted),
    onSuccess() {
      toast(t('saved'));
      onClose();
    },
  });

  function submit(): void {
    if (kind === 'opening' || kind === 'sellingOut') return saving.mutate({ painting_id, kind });
    const read = readAmount(typed, price.currency);
    if (read.kind === 'question') return;
    if (read.kind !== 'amount' || read.amount.cents === 0) setFault(faults.blank);
    else if (reaches({ kind, threshold: read.amount }, price))
      setFault(fill(faults[kind], { price: moneyText(price) }));
    else saving.mutate({ painting_id, kind, cents: read.amount.cents });
  }

  return (
    <form
      className="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <p className="muted">
        <cite className="serif">{painting.title[language]}</cite> · {painting.artist.name}
      </p>
      <RadioGroup
        label={t('when')}
        selectedValue={kind}
        onChange={({ currentTarget }) => {
          setKind(kinds.find((each) => each === currentTarget.value) ?? kind);
          setFault(null);
        }}
      >
        {kinds.map((each) => (
          <Radio key={each} value={each} label={t(`kinds.${each}`, { percent: NEARLY_SOLD_PERCENT })} />
        ))}
      </RadioGroup>
      {(kind === 'above' || kind === 'below') && (
        <AmountField
          label={t('threshold')}
          currency={price.currency}
          value={typed}
          autoFocus={ahead.length === 0}
          hint={t('now', { price: formatMoney(price, language) })}
          fault={fault}
          onChange={(text) => {
            setTyped(text);
            setFault(null);
          }}
        />
      )}
      <FailureBanner failure={saving.error && failureOf(saving.error)} />
      <div className="modal-actions">
        <Button text={t('common:cancel')} onClick={onClose} />
        <Button type="submit" intent="primary" text={t('save')} loading={saving.isPending} />
      </div>
    </form>
  );
}
