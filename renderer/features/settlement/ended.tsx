import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Private } from '#renderer/components/figures.tsx';
import { Fact, Facts, Panel } from '#renderer/components/layout.tsx';
import { EndedBanner } from '#renderer/components/sale-state.tsx';
import { formatDate } from '#renderer/lib/format.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage, useMember, useTerminal } from '#renderer/lib/terminal.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import { closingWords, priceLines, shareLines, type ClosingLine } from '#shared/offers/closing.ts';
import { hasEnded } from '#shared/parts.ts';
import { StatementButton } from './statement-button.tsx';

function Lines({ lines, own = false }: { lines: readonly ClosingLine[]; own?: boolean }): ReactNode {
  const language = useLanguage();
  return lines.map(({ label, value, isTotal = false }, position) => {
    const figure = <span className="figure">{value[language]}</span>;
    return (
      // oxlint-disable-next-line react/no-array-index-key -- two costs may share a label, and lines never move
      <Fact key={position} label={label[language]} strong={isTotal}>
        {own ? <Private>{figure}</Private> : figure}
      </Fact>
    );
  });
}

function OwnShare({ paintingId }: { paintingId: string }): ReactNode {
  const language = useLanguage();
  const method = useTerminal((state) => state.preferences.costMethod);
  const statement = useApi('settlement.statement', { painting_id: paintingId, method }).data?.data.statement;
  if (!statement) return null;
  return (
    <Panel title={closingWords.title[language]}>
      <div className="stack">
        <Facts>
          <Lines own lines={shareLines(statement, statement.total_part)} />
          <Fact label={closingWords.cost[language]}>
            <Amount own value={statement.cost} />
          </Fact>
          <Fact label={closingWords.gain[language]} strong>
            <Amount own signed value={statement.gain} />
          </Fact>
        </Facts>
        <StatementButton paintingId={paintingId} />
      </div>
    </Panel>
  );
}

function Settled({ paintingId }: { paintingId: string }): ReactNode {
  const { t } = useTranslation('settlement');
  const language = useLanguage();
  const member = useMember();
  const settlement = useApi('settlement.show', { painting_id: paintingId }).data?.data.settlement;
  if (!settlement) return null;
  const day = formatDate(settlement.t, language);
  return (
    <>
      <Panel title={t(settlement.life === 'lost' ? 'lost' : 'sold', { day })}>
        {settlement.reason !== null && <p className="muted">{settlement.reason}</p>}
        <Facts>
          <Lines lines={priceLines(settlement)} />
        </Facts>
      </Panel>
      {member?.iev === 1 && <OwnShare paintingId={paintingId} />}
    </>
  );
}

/** On a painting's page, in place of its market: how its life ended, what it fetched, and the member's share. */
export function Ended({ painting }: { painting: Painting }): ReactNode {
  if (!hasEnded(painting)) return null;
  return (
    <>
      <EndedBanner painting={painting} />
      <Settled paintingId={painting.id} />
    </>
  );
}
