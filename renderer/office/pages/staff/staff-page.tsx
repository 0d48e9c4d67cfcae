import { PlusIcon, WarningSignIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { ListedStaff } from '#shared/office/commands/staff.ts';
import { roleNames, roles } from '#shared/office/roles.ts';
import {
  Actions,
  Banner,
  CommandButton,
  DataTable,
  Fact,
  Facts,
  Instant,
  PageHeader,
  Panel,
  Reading,
  Status,
  useLanguage,
  useRead,
  useText,
  type Column,
} from '../../kit.ts';
import { texts } from './texts.ts';

const tones = { active: 'good', invited: 'warning', expired: 'bad' } as const;

function Changes({ name, email, role }: ListedStaff): ReactNode {
  const t = useText();
  const language = useLanguage();
  const common = {
    size: 'small',
    variant: 'minimal',
    preset: { email },
    about: `${name} (${email})`,
  } as const;
  return (
    <Actions>
      <CommandButton {...common} name="staff role" initial={{ role }} />
      <CommandButton {...common} name="staff reset" text={t(texts.newLink)} initial={{ language }} />
      <CommandButton {...common} name="staff remove" />
    </Actions>
  );
}

export function StaffPage(): ReactNode {
  const t = useText();
  const language = useLanguage();
  const query = useRead('staff list');
  const columns: Column<ListedStaff>[] = [
    { header: t(texts.name), cell: ({ name }) => name, note: ({ email }) => email },
    { header: t(texts.role), cell: ({ role }) => t(roleNames[role]) },
    { header: t(texts.access), cell: ({ state }) => <Status tone={tones[state]}>{t(texts[state])}</Status> },
    { header: t(texts.signedIn), cell: ({ signed_in }) => <Instant value={signed_in} /> },
    { header: t(texts.actions), kind: 'action', cell: (staff) => <Changes {...staff} /> },
  ];
  return (
    <>
      <PageHeader
        title={t(texts.title)}
        lead={t(texts.lead)}
        aside={
          <CommandButton name="staff invite" intent="primary" icon={<PlusIcon />} initial={{ language }} />
        }
      />
      {query.data?.four_eyes === false && (
        <Banner intent="warning" icon={<WarningSignIcon />}>
          {t(texts.alone)}
        </Banner>
      )}
      <Panel title={t(texts.people)} flush>
        <Reading query={query}>
          {({ staff }) => (
            <DataTable label={t(texts.people)} columns={columns} rows={staff} rowKey={({ email }) => email} />
          )}
        </Reading>
      </Panel>
      <Panel title={t(texts.roles)}>
        <Facts>
          {roles.map((role) => (
            <Fact key={role} label={t(roleNames[role])}>
              {t(texts[role])}
            </Fact>
          ))}
        </Facts>
      </Panel>
    </>
  );
}
