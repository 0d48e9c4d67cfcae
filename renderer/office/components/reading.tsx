import { Button } from '@blueprintjs/core';
import { ErrorIcon } from '@blueprintjs/icons';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Banner, Loading, StateMessage } from '../../components/states.tsx';
import { refusalOf } from '../lib/http.ts';
import { useLanguage, useText } from '../lib/language.ts';
import { texts } from './texts.ts';

export function RefusalBanner({ error }: { error: unknown }): ReactNode {
  const language = useLanguage();
  return (
    Boolean(error) && (
      <Banner intent="danger" icon={<ErrorIcon />}>
        {refusalOf(error).error[language]}
      </Banner>
    )
  );
}

/** Gives a `useRead` its loading and failed states. */
export function Reading<Result>({
  query,
  children,
}: {
  query: UseQueryResult<Result>;
  children: (result: Result) => ReactNode;
}): ReactNode {
  const t = useText();
  if (query.data !== undefined) {
    return (
      <>
        <RefusalBanner error={query.error} />
        {children(query.data)}
      </>
    );
  }
  if (!query.error) return <Loading />;
  return (
    <StateMessage
      icon={<ErrorIcon />}
      title={t(texts.failed)}
      action={<Button text={t(texts.retry)} onClick={() => void query.refetch()} />}
    >
      {t(refusalOf(query.error).error)}
    </StateMessage>
  );
}
