import './members.css';
import { InfoSignIcon } from '@blueprintjs/icons';
import type { ComponentType, ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import type { MemberFile } from '#shared/office/member-file.ts';
import { Actions, Banner, CommandButton, PageHeader, Reading, useRead, useText } from '../../kit.ts';
import { MemberEstate } from '../estates/estates-page.tsx';
import { MemberChecks } from '../flags/member-checks.tsx';
import { MemberGifts } from '../gifts/gifts-page.tsx';
import { History, Holdings, Notes, Orders } from './lists.tsx';
import { Overview } from './overview.tsx';
import { RequestButtons, StateOf } from './parts.tsx';
import { texts } from './texts.ts';

/** What a member's file shows, from the top. */
const sections: readonly ComponentType<{ member: MemberFile }>[] = [
  // One to a line.
  Overview,
  MemberChecks,
  Notes,
  Holdings,
  Orders,
  History,
  MemberEstate,
  MemberGifts,
];

function Buttons({ member: { id, email, disabled, frozen_reason } }: { member: MemberFile }): ReactNode {
  const navigate = useNavigate();
  const preset = { email };
  return (
    <Actions>
      <CommandButton name="member export" preset={{ email, file: `member-${id}.json` }} />
      <CommandButton name={frozen_reason === null ? 'member freeze' : 'member unfreeze'} preset={preset} />
      <CommandButton name={disabled ? 'member enable' : 'member disable'} preset={preset} />
      {disabled && (
        <CommandButton
          name="member erase"
          intent="danger"
          preset={preset}
          about={email}
          onDone={() => void navigate('/members')}
        />
      )}
    </Actions>
  );
}

function File({ member }: { member: MemberFile }): ReactNode {
  const t = useText();
  const { frozen_reason, disable_request } = member;
  const erased = member.state === 'erased';
  return (
    <>
      <PageHeader
        title={member.name || t(texts.nameless)}
        lead={<StateOf member={member} />}
        aside={!erased && <Buttons member={member} />}
      />
      {erased && (
        <Banner intent="warning" icon={<InfoSignIcon />}>
          {t(texts.erased)}
        </Banner>
      )}
      {frozen_reason !== null && (
        <Banner intent="warning" icon={<InfoSignIcon />}>
          {t(texts.frozen, { reason: frozen_reason })}
        </Banner>
      )}
      {disable_request && (
        <Banner intent="warning" icon={<InfoSignIcon />} action={<RequestButtons email={member.email} />}>
          {t(texts.asked, { reason: disable_request.reason })}
        </Banner>
      )}
      {sections.map((Section, place) => (
        <Section key={place} member={member} />
      ))}
    </>
  );
}

export function FilePage(): ReactNode {
  const { email } = useParams();
  return (
    <Reading query={useRead('member show', { email })}>
      {({ member }) => <File key={member.id} member={member} />}
    </Reading>
  );
}
