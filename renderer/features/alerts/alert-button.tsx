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
import { useLanguage, useMember } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { readAmount } from '#renderer/lib/typed-amount.ts';
import {
  isReached,
  NEARLY_SOLD_PERCENT,
  reaches,
  type Condition,
  type Followed,
} from '#shared/alerts/alerts.ts';
import { followedPrices, priceKinds, saleKinds } from '#shared/alerts/kinds.ts';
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
  const mailed = useMember()?.activity_mail;
  const live = useLivePainting(painting_id);
  const mark = live?.price ?? painting.listing_price;
  const [follows, setFollows] = useState<Followed>('mark');
  const price = follows === 'mark' ? mark : ((live ?? painting).last_price ?? mark);
  const ahead = saleKinds.filter((each) => painting.market !== Market.resale && !isReached(each, painting));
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
    else if (price.cents > 0 && reaches(kind, read.amount, price))
      setFault(fill(faults[kind], { price: moneyText(price) }));
    else saving.mutate({ painting_id, kind, follows, cents: read.amount.cents });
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
        <>
          <RadioGroup
            inline
            label={t('follows')}
            selectedValue={follows}
            options={followedPrices.map((value) => ({ value, label: t(`followed.${value}`) }))}
            onChange={({ currentTarget }) => {
              setFollows(followedPrices.find((each) => each === currentTarget.value) ?? follows);
              setFault(null);
            }}
          />
          <AmountField
            label={t('threshold')}
            currency={price.currency}
            value={typed}
            autoFocus={ahead.length === 0}
            hint={t(`now.${follows}`, { price: formatMoney(price, language) })}
            fault={fault}
            onChange={(text) => {
              setTyped(text);
              setFault(null);
            }}
          />
        </>
      )}
      <p className="muted">{t(mailed ? 'keptAndMailed' : 'kept')}</p>
      <FailureBanner failure={saving.error && failureOf(saving.error)} />
      <div className="modal-actions">
        <Button text={t('common:cancel')} onClick={onClose} />
        <Button type="submit" intent="primary" text={t('save')} loading={saving.isPending} />
      </div>
    </form>
  );
}
