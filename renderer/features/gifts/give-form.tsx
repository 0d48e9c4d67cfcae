import { Button, TextArea } from '@blueprintjs/core';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AmountField } from '#renderer/components/amount-field.tsx';
import { faultProps, Field, FieldGroup } from '#renderer/components/fields.tsx';
import { Private } from '#renderer/components/figures.tsx';
import { MASK, usePrivacy } from '#renderer/lib/privacy.ts';
import { readAmount } from '#renderer/lib/typed-amount.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import { giftOrder, type GiftOrder } from '#shared/contract/gifts.ts';
import { majorUnits } from '#shared/contract/wire.ts';
import { failure as failureNamed, type Failure } from '#shared/failures/failure.ts';
import { GIFT_DAYS } from '#shared/gifts.ts';
import { invalidInput } from '#shared/rules/messages.ts';
import { readCount } from '../buy/quantity.ts';
import { IdentityNotice } from '../identity/notice.tsx';
import { listedParts, useListings } from '../sell/use-listings.ts';
import { useOfferedParts } from './use-pending-gifts.ts';

export type TypedGift = Readonly<Record<'parts' | 'to' | 'message' | 'value', string>>;

interface Props {
  readonly painting: Painting;
  readonly typed: TypedGift;
  readonly busy: boolean;
  readonly failure: Failure | null;
  readonly onChange: (typed: TypedGift) => void;
  readonly onSubmit: (order: GiftOrder) => void;
  readonly onClose: () => void;
}

export function GiveForm({ painting, typed, busy, failure, onChange, onSubmit, onClose }: Props): ReactNode {
  const { t } = useTranslation(['gifts', 'common']);
  const id = useId();
  const privacy = usePrivacy();
  const [tried, setTried] = useState(false);
  const taken = listedParts(useListings().listings, painting.id) + useOfferedParts(painting.id);
  const free = Math.max(0, painting.part_quantity - taken);
  const { currency } = painting.listing_price;
  const value = readAmount(typed.value, currency);
  const parts = readCount(typed.parts);
  const order = giftOrder.safeParse({
    painting_id: painting.id,
    total_part: parts,
    to: typed.to,
    message: typed.message,
    ...(value.kind === 'amount' && { declared_value: majorUnits(value.amount) }),
  });
  const faults = (tried && order.error && invalidInput(order.error.issues).fields) || {};
  const tooMany =
    parts > free ? failureNamed('gift_parts_not_free', { available: privacy ? MASK : free }).error : null;
  const isClear = !tooMany && (value.kind === 'amount' || value.kind === 'blank');

  return (
    <form
      className="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        setTried(true);
        if (order.success && isClear) onSubmit(order.data);
      }}
    >
      <Field
        label={t('parts')}
        hint={<Private>{t('partsHint', { count: free })}</Private>}
        fault={faults.total_part ?? tooMany}
        value={typed.parts}
        onValueChange={(text) => onChange({ ...typed, parts: text })}
        inputMode="numeric"
        autoFocus
      />
      <Field
        label={t('address')}
        hint={t('addressHint', { days: GIFT_DAYS })}
        fault={faults.to ?? null}
        value={typed.to}
        onValueChange={(to) => onChange({ ...typed, to })}
        inputMode="email"
      />
      <FieldGroup id={id} label={t('message')} fault={faults.message}>
        <TextArea
          id={id}
          fill
          rows={2}
          value={typed.message}
          onChange={({ target }) => onChange({ ...typed, message: target.value })}
          {...faultProps(id, faults.message)}
        />
      </FieldGroup>
      <AmountField
        label={t('declare')}
        hint={t('declareHint')}
        fault={tried && value.kind === 'fault' ? value.fault : faults.declared_value}
        currency={currency}
        value={typed.value}
        onChange={(text) => onChange({ ...typed, value: text })}
      />
      <IdentityNotice failure={failure} />
      <div className="modal-actions">
        <Button text={t('common:close')} onClick={onClose} />
        <Button type="submit" intent="primary" text={t('getCode')} loading={busy} />
      </div>
    </form>
  );
}
