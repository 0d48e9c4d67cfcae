import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { shownRate } from '#shared/office/commands/consignors.ts';
import {
  Actions,
  CommandButton,
  Fact,
  Facts,
  Panel,
  Reading,
  useLanguage,
  useRead,
  useText,
} from '../../../kit.ts';
import { texts } from '../texts.ts';
import type { SectionProps } from './section.ts';

export function Consignor({ painting: { symbol } }: SectionProps): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const query = useRead('consignors of', { painting: symbol });
  const consignor = query.data?.consignor;
  const common = { size: 'small', preset: { painting: symbol } } as const;
  const actions = query.isSuccess && (
    <Actions>
      <CommandButton
        name="consignors assign"
        title={t(consignor ? texts.changeConsignor : texts.setConsignor)}
        initial={
          consignor
            ? { consignor: consignor.code, commission: consignor.commission_rate.toLocaleString(language) }
            : {}
        }
        {...common}
      />
      {consignor && <CommandButton name="consignors unassign" {...common} />}
    </Actions>
  );
  return (
    <Panel title={t(texts.consignor)} aside={actions}>
      <Reading query={query}>
        {() =>
          consignor ? (
            <Facts>
              <Fact label={t(texts.consignedBy)}>
                <Link to={`/consignors/${consignor.code}`}>{consignor.name}</Link>
              </Fact>
              <Fact label={t(texts.commission)}>{shownRate(consignor.commission_rate, language)}</Fact>
            </Facts>
          ) : (
            <p className="muted">{t(texts.noConsignor)}</p>
          )
        }
      </Reading>
    </Panel>
  );
}
