import type { ReactNode } from 'react';
import type { MemberFile } from '#shared/office/member-file.ts';
import {
  Amount,
  Columns,
  CommandButton,
  Day,
  Fact,
  Facts,
  Instant,
  Panel,
  useLanguage,
  useText,
} from '../../kit.ts';
import { WalletOf } from './parts.tsx';
import { texts } from './texts.ts';

const none = <span className="muted">—</span>;

function Profile({ member }: { member: MemberFile }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const nameOf = (type: 'region' | 'language', code: string): string | undefined =>
    new Intl.DisplayNames(language, { type }).of(code);
  return (
    <Panel
      title={t(texts.profile)}
      aside={
        member.has_authenticator && (
          <CommandButton name="member remove-authenticator" size="small" preset={{ email: member.email }} />
        )
      }
    >
      <Facts>
        <Fact label={t(texts.email)} note={!member.email_verified && t(texts.unverified)}>
          {member.email}
        </Fact>
        <Fact label={t(texts.phone)} note={member.phone && !member.phone_verified && t(texts.unverified)}>
          {member.phone ?? none}
        </Fact>
        <Fact label={t(texts.country)}>{member.country ? nameOf('region', member.country) : none}</Fact>
        <Fact label={t(texts.born)}>
          <Day value={member.birth_date} />
        </Fact>
        <Fact label={t(texts.language)}>{nameOf('language', member.language)}</Fact>
        <Fact label={t(texts.joined)}>
          <Instant value={member.t} />
        </Fact>
        <Fact label={t(texts.lastSignIn)}>
          <Instant value={member.last_sign_in} />
        </Fact>
        <Fact label={t(texts.authenticator)}>{t(member.has_authenticator ? texts.on : texts.off)}</Fact>
        {member.disabled && (
          <Fact label={t(texts.disabledOn)}>
            <Instant value={member.disabled_at} />
          </Fact>
        )}
      </Facts>
    </Panel>
  );
}

function Wallet({ member }: { member: MemberFile }): ReactNode {
  const t = useText();
  const { bank, owed } = member;
  return (
    <Panel
      title={t(texts.wallet)}
      aside={
        member.disabled &&
        member.wallet.value > 0 && (
          <CommandButton name="withdrawals payout-disabled" size="small" preset={{ email: member.email }} />
        )
      }
    >
      <Facts>
        <Fact label={t(texts.available)} strong>
          <WalletOf member={member} />
        </Fact>
        <Fact label={t(texts.held)}>
          <Amount value={member.held} />
        </Fact>
        {owed.value > 0 && (
          <Fact label={t(texts.owes)} strong>
            <Amount value={owed} />
          </Fact>
        )}
        <Fact label={t(texts.transferReference)}>{member.transfer_reference ?? none}</Fact>
        <Fact label={t(texts.bank)} note={bank?.account_owner}>
          {bank ? bank.iban.replaceAll(/.{4}(?=.)/g, '$& ') : none}
        </Fact>
        <Fact label={t(texts.paypal)}>{member.paypal_email ?? none}</Fact>
      </Facts>
    </Panel>
  );
}

export function Overview({ member }: { member: MemberFile }): ReactNode {
  return (
    <Columns>
      {member.state !== 'erased' && <Profile member={member} />}
      <Wallet member={member} />
    </Columns>
  );
}
