import { HTMLSelect, type HTMLSelectProps } from '@blueprintjs/core';
import type { ReactNode } from 'react';

/** Blueprint's select, without the English title that it gives its arrow. */
export function NativeSelect(props: HTMLSelectProps): ReactNode {
  return <HTMLSelect {...props} iconProps={{ title: false }} />;
}
