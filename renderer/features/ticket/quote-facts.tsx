import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Count } from '#renderer/components/figures.tsx';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { formatRate } from '#renderer/lib/format.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { Quote } from './order-machine.ts';
import type { Side } from './terms.ts';

const LEVELS_SHOWN = 3;

/** What an order would do. Without a quote the lines stay, so that the form does not jump. */
export function QuoteFacts({ side, quote }: { side: Side; quote: Quote | null }): ReactNode {
  const { t } = useTranslation(['ticket', 'sell']);
  const language = useLanguage();
  const blank = <Amount value={null} />;
  const fills = quote?.fills ?? [];
  const filled = fills.reduce((total, fill) => total + fill.total_part, 0);
  const levels = fills.slice(0, LEVELS_SHOWN).map((fill, index) => (
    <span key={fill.price.cents}>
      {index > 0 && ', '}
      <Count value={fill.total_part} />
      {'\u00a0×\u00a0'}
      <Amount value={fill.price} />
    </span>
  ));
  if (fills.length > LEVELS_SHOWN) levels.push(<span key="more">…</span>);
  return (
    <Facts>
      <Fact label={t('fillsNow')} note={fills.length > 1 && levels}>
        {quote ? <Count value={filled} /> : blank}
      </Fact>
      <Fact label={t('average')}>
        <Amount value={quote?.average_price ?? null} />
      </Fact>
      <Fact label={t('rests')}>{quote ? <Count value={quote.total_part - filled} /> : blank}</Fact>
      <Fact label={t('sell:fee')}>
        <Amount value={quote?.fee ?? null} />
      </Fact>
      {quote?.rate != null && (
        <Fact label={t('rate')}>
          <span className="figure">{formatRate(quote.rate, language)}</span>
        </Fact>
      )}
      <Fact label={t(`total.${side}`)} strong>
        <Amount value={quote && ('proceeds' in quote ? quote.proceeds : quote.total_amount)} />
      </Fact>
    </Facts>
  );
}
