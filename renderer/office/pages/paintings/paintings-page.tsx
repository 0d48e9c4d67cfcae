import { PauseIcon, PlusIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { saleStates, type ListedPainting, type SaleState } from '#shared/office/commands/paintings.ts';
import {
  Actions,
  Amount,
  Choice,
  CommandButton,
  Count,
  PageHeader,
  Panel,
  ReadTable,
  useRead,
  useText,
} from '../../kit.ts';
import { ImportButton } from './import-button.tsx';
import { MarketHalt, SaleStatus, titleOf } from './parts.tsx';
import { texts } from './texts.ts';

function PaintingLink({ painting }: { painting: ListedPainting }): ReactNode {
  const t = useText();
  const { symbol, thumbnail, artist, year } = painting;
  return (
    <div className="listed-painting">
      {thumbnail ? <img src={`/${thumbnail}`} alt="" loading="lazy" /> : <span className="no-picture" />}
      <div>
        <Link className="serif" to={`/paintings/${symbol}`}>
          {t(titleOf(painting))}
        </Link>
        <small className="muted">{year === null ? artist : `${artist}, ${year}`}</small>
      </div>
    </div>
  );
}

function Catalogue(): ReactNode {
  const t = useText();
  const [sale, setSale] = useState<SaleState>();
  const states = (Object.keys(saleStates) as SaleState[]).map((value) => ({
    value,
    label: t(saleStates[value]),
  }));
  return (
    <ReadTable
      name="paintings list"
      input={{ sale }}
      label={t(texts.title)}
      rows={({ paintings }) => paintings}
      rowKey={({ id }) => id}
      empty={t(sale ? texts.noneInState : texts.none)}
      emptyHint={sale ? '' : t(texts.noneHint)}
      search={{ field: 'words', label: t(texts.search) }}
      filters={
        <Choice
          label={t(texts.sale)}
          options={[{ value: undefined, label: t(texts.anySale) }, ...states]}
          value={sale}
          onChange={setSale}
        />
      }
      columns={[
        { header: t(texts.painting), cell: (painting) => <PaintingLink painting={painting} /> },
        { header: t(texts.symbol), cell: ({ symbol }) => symbol, note: ({ import_id }) => import_id },
        { header: t(texts.sale), cell: (painting) => <SaleStatus painting={painting} /> },
        {
          header: t(texts.sold),
          kind: 'figure',
          cell: ({ sold }) => <Count value={sold} />,
          note: ({ parts }) => t(texts.outOf, { parts }),
        },
        {
          header: t(texts.issuePrice),
          kind: 'figure',
          cell: ({ issue_price }) => <Amount value={issue_price} />,
        },
        { header: t(texts.mark), kind: 'figure', cell: ({ mark }) => <Amount value={mark} /> },
      ]}
    />
  );
}

export function PaintingsPage(): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const haltReason = useRead('paintings list', { limit: 1 }).data?.market_halt_reason ?? null;
  const actions = (
    <Actions>
      {haltReason === null && (
        <CommandButton
          name="halt"
          icon={<PauseIcon />}
          title={t(texts.haltMarket)}
          about={t(texts.haltMarketAbout)}
          preset={{ painting: null }}
        />
      )}
      <ImportButton />
      <CommandButton
        name="paintings add"
        intent="primary"
        icon={<PlusIcon />}
        initial={{ currency: 'EURO' }}
        onDone={({ symbol }) => void navigate(`/paintings/${symbol}`)}
      />
    </Actions>
  );
  return (
    <>
      <PageHeader title={t(texts.title)} lead={t(texts.lead)} aside={actions} />
      {haltReason !== null && <MarketHalt reason={haltReason} />}
      <Panel title={t(texts.catalogue)} flush>
        <Catalogue />
      </Panel>
    </>
  );
}
