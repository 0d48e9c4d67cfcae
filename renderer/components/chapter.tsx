import './chapter.css';
import { useId, type ReactNode } from 'react';

interface Props {
  readonly title: string;
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

/** A section of a page that is read, as a catalogue sets it: a rule, and the title in the margin if there is room. */
export function Chapter({ title, aside, children }: Props): ReactNode {
  const id = useId();
  return (
    <section className="chapter" aria-labelledby={id}>
      <header>
        <h2 id={id} className="serif">
          {title}
        </h2>
        {aside}
      </header>
      <div className="stack">{children}</div>
    </section>
  );
}
