import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { memberStates, type ListedMember, type MemberState } from '#shared/office/member-file.ts';
import { Actions, Amount, CommandButton, Status, useText, type Tone } from '../../kit.ts';
import { texts } from './texts.ts';

const tones: Record<MemberState, Tone> = {
  active: 'good',
  frozen: 'warning',
  disabled: 'bad',
  erased: 'plain',
};

export function MemberLink({ email, children }: { email: string; children?: ReactNode }): ReactNode {
  return <Link to={`/members/${encodeURIComponent(email)}`}>{children ?? email}</Link>;
}

export function StateOf({ member: { state } }: { member: ListedMember }): ReactNode {
  return <Status tone={tones[state]}>{useText()(memberStates[state])}</Status>;
}

export function WalletOf({ member }: { member: ListedMember }): ReactNode {
  return member.oversized_wallet ?? <Amount value={member.wallet} />;
}

/** Answers a member's request to be disabled. */
export function RequestButtons({ email }: { email: string }): ReactNode {
  const t = useText();
  const shared = { preset: { email }, about: email, size: 'small' } as const;
  return (
    <Actions>
      <CommandButton name="disable-requests decline" text={t(texts.decline)} {...shared} />
      <CommandButton name="disable-requests accept" text={t(texts.accept)} {...shared} />
    </Actions>
  );
}
