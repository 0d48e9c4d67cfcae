import type { ReactNode } from 'react';
import { Loading } from '#renderer/components/states.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { ContentName } from '#shared/content-names.ts';
import { Prose } from './prose.tsx';
import { markdownOf, Published } from './published.tsx';

/** An operator's text within a dialog, or `children` if there is none to be had. */
export function ContentText({ name, children }: { name: ContentName; children: ReactNode }): ReactNode {
  const language = useLanguage();
  const { data: answer, isPending } = useApi('content.page', { type: name });
  const data = answer?.data;
  const markdown = data && markdownOf(data, language);
  if (isPending) return <Loading />;
  if (!markdown) return children;
  return (
    <Published content={data}>
      <Prose>{markdown}</Prose>
    </Published>
  );
}
