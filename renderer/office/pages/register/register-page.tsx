import { EndorsedIcon, InfoSignIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { occasions, type ShownRegister } from '#shared/office/commands/register.ts';
import {
  Banner,
  CommandButton,
  Count,
  DataTable,
  Fact,
  Facts,
  Instant,
  PageHeader,
  Panel,
  Reading,
  StateMessage,
  useRead,
  useText,
} from '../../kit.ts';
import { texts } from './texts.ts';

function Register({ shown }: { shown: ShownRegister }): ReactNode {
  const t = useText();
  return (
    <>
      {!shown.names_operator && (
        <Banner intent="warning" icon={<InfoSignIcon />}>
          {t(texts.unnamed)}
        </Banner>
      )}
      <Facts as="cards">
        <Fact label={t(texts.entries)}>
          <Count value={shown.entries} />
        </Fact>
        <Fact label={t(texts.unsealed)}>
          <Count value={shown.unsealed} />
        </Fact>
      </Facts>
      <Panel title={t(texts.fingerprint)}>
        <p>
          <code>{shown.fingerprint}</code>
        </p>
        <p className="muted">{t(texts.publish)}</p>
      </Panel>
      {shown.seals.length === 0 ? (
        <StateMessage icon={<EndorsedIcon />} title={t(texts.none)} />
      ) : (
        <Panel flush title={t(texts.latest)}>
          <DataTable
            label={t(texts.latest)}
            rows={shown.seals}
            rowKey={({ position }) => String(position)}
            columns={[
              { header: t(texts.painting), cell: ({ symbol, title }) => `${symbol} · ${t(title)}` },
              { header: t(texts.occasion), cell: ({ occasion }) => t(occasions[occasion]) },
              { header: t(texts.asOf), cell: (seal) => <Instant value={seal.t} /> },
              { header: t(texts.number), kind: 'figure', cell: ({ number }) => <Count value={number} /> },
            ]}
          />
        </Panel>
      )}
    </>
  );
}

export function RegisterPage(): ReactNode {
  const t = useText();
  const query = useRead('register show', {});
  return (
    <>
      <PageHeader
        title={t(texts.title)}
        lead={t(texts.lead)}
        aside={<CommandButton name="register seal" intent="primary" />}
      />
      <Reading query={query}>{(shown) => <Register shown={shown} />}</Reading>
    </>
  );
}
