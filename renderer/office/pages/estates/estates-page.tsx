import type { ReactNode } from 'react';
import { estateStates, type EstateFile, type ListedEstate } from '#shared/office/commands/estates.ts';
import {
  Actions,
  CommandButton,
  Day,
  Fact,
  Facts,
  PageHeader,
  Panel,
  Reading,
  ReadTable,
  Status,
  useRead,
  useText,
  type Column,
} from '../../kit.ts';
import { MemberLink } from '../members/parts.tsx';
import { texts } from './texts.ts';

function StateOf({ estate: { state } }: { estate: ListedEstate }): ReactNode {
  const tone = state === 'shared' ? 'good' : state === 'owing' ? 'bad' : 'warning';
  return <Status tone={tone}>{useText()(estateStates[state])}</Status>;
}

export function EstatesPage(): ReactNode {
  const t = useText();
  const columns: Column<ListedEstate>[] = [
    { header: t(texts.member), cell: ({ email }) => <MemberLink email={email} />, note: ({ name }) => name },
    { header: t(texts.died), cell: ({ died_on }) => <Day value={died_on} /> },
    { header: t(texts.state), cell: (estate) => <StateOf estate={estate} /> },
  ];
  return (
    <>
      <PageHeader title={t(texts.title)} lead={t(texts.lead)} aside={<CommandButton name="estates open" />} />
      <Panel title={t(texts.deaths)} flush>
        <ReadTable
          name="estates list"
          label={t(texts.title)}
          rows={({ estates }) => estates}
          rowKey={({ email }) => email}
          columns={columns}
          empty={t(texts.none)}
        />
      </Panel>
    </>
  );
}

function Buttons({ email, file: { estate, heirs } }: { email: string; file: EstateFile }): ReactNode {
  const t = useText();
  const about = { preset: { email }, about: email };
  if (!estate)
    return (
      <Actions>
        <CommandButton name="estates open" {...about} />
      </Actions>
    );
  const file = t(texts.file, { day: estate.died_on });
  return (
    <Actions>
      <CommandButton name="estates value" preset={{ email, file }} about={email} />
      {estate.state !== 'shared' && <CommandButton name="estates share" {...about} />}
      {heirs.length === 0 && (
        <>
          <CommandButton name="estates open" text={t(texts.correct)} {...about} />
          <CommandButton name="estates undo" {...about} />
        </>
      )}
    </Actions>
  );
}

/** In a member's file. */
export function MemberEstate({ member: { email } }: { member: { readonly email: string } }): ReactNode {
  const t = useText();
  return (
    <Panel title={t(texts.inheritance)}>
      <Reading query={useRead('estates show', { email })}>
        {(file) => (
          <div className="stack">
            {file.estate && (
              <Facts>
                <Fact label={t(texts.died)}>
                  <Day value={file.estate.died_on} />
                </Fact>
                <Fact label={t(texts.state)}>
                  <StateOf estate={file.estate} />
                </Fact>
                {file.heirs.map((heir) => (
                  <Fact key={heir.email} label={t(texts.heir, { share: heir.share })}>
                    <MemberLink email={heir.email} />
                  </Fact>
                ))}
              </Facts>
            )}
            <p className="muted">{t(file.beneficiaries.length > 0 ? texts.wishes : texts.noWish)}</p>
            {file.beneficiaries.map(({ name, contact, wish }, place) => (
              <p key={place}>{[name, contact, wish].filter(Boolean).join(' · ')}</p>
            ))}
            <Buttons email={email} file={file} />
          </div>
        )}
      </Reading>
    </Panel>
  );
}
