import { Button } from '@blueprintjs/core';
import { friendlyFormatIBAN } from 'ibantools';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AmountField } from '#renderer/components/amount-field.tsx';
import { Field } from '#renderer/components/fields.tsx';
import { MASK, usePrivacy } from '#renderer/lib/privacy.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { readAmount } from '#renderer/lib/typed-amount.ts';
import type { BankRecord } from '#shared/contract/profile.ts';
import type { Failure } from '#shared/failures/failure.ts';
import { formatMoney } from '#shared/money/format.ts';
import type { Money } from '#shared/money/money.ts';
import { ruleText } from '#shared/rules/messages.ts';
import { maskIban, withdrawalFault } from '#shared/rules/withdrawal.ts';
import type { Text } from '#shared/text.ts';
import { IdentityNotice } from '../identity/notice.tsx';
import type { Order } from './withdraw-machine.ts';

interface Props {
  readonly bank: BankRecord;
  readonly wallet: Money;
  readonly busy: boolean;
  readonly failure: Failure | null;
  readonly onSubmit: (order: Order) => void;
  readonly onClose: () => void;
}

export function RequestForm({ bank, wallet, busy, failure, onSubmit, onClose }: Props): ReactNode {
  const { t } = useTranslation(['withdraw', 'common']);
  const language = useLanguage();
  const privacy = usePrivacy();
  const [typedAmount, setAmount] = useState('');
  const [tried, setTried] = useState(false);
  const read = readAmount(typedAmount, wallet.currency);

  function amountFault(): Text | undefined {
    if (read.kind === 'blank') return ruleText('blank');
    if (read.kind === 'fault') return read.fault;
    return read.kind === 'amount' ? withdrawalFault(read.amount.cents, wallet)?.error : undefined;
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        setTried(true);
        if (read.kind === 'amount' && !amountFault()) onSubmit({ account: bank.iban, amount: read.amount });
      }}
    >
      <Field
        label={t('account')}
        hint={t('accountHint', { owner: bank.account_owner })}
        value={privacy ? maskIban(bank.iban) : (friendlyFormatIBAN(bank.iban) ?? '')}
        readOnly
      />
      <AmountField
        label={t('amount')}
        hint={t('amountHint', { balance: privacy ? MASK : formatMoney(wallet, language) })}
        fault={tried ? amountFault() : null}
        currency={wallet.currency}
        value={typedAmount}
        onChange={setAmount}
        autoFocus
      />
      <IdentityNotice failure={failure} />
      <div className="modal-actions">
        <Button text={t('common:close')} onClick={onClose} />
        <Button type="submit" intent="primary" text={t('request')} loading={busy} />
      </div>
    </form>
  );
}
