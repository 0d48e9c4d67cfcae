import './layout.css';
import { useId, type ReactNode } from 'react';

interface HeadingProps {
  readonly title: ReactNode;
  /** Buttons or figures, at the far end. */
  readonly aside?: ReactNode;
}

export function PageHeader({ title, lead, aside }: HeadingProps & { lead?: ReactNode }): ReactNode {
  return (
    <header className="page-header">
      <div>
        <h1 className="serif">{title}</h1>
        {lead && <p className="muted">{lead}</p>}
      </div>
      {aside}
    </header>
  );
}

/** A titled box. `flush` lets a table reach its edges. */
export function Panel({
  title,
  aside,
  flush,
  children,
}: HeadingProps & { flush?: boolean; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className="panel" aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {aside}
      </header>
      <div className={flush ? undefined : 'panel-body stack'}>{children}</div>
    </section>
  );
}

/** A list of `Fact`s: one to a line, or side by side as large figures. */
export function Facts({
  as = 'lines',
  children,
}: {
  as?: 'lines' | 'cards';
  children: ReactNode;
}): ReactNode {
  return <dl className={`facts-${as}`}>{children}</dl>;
}

interface FactProps {
  readonly label: string;
  readonly note?: ReactNode;
  readonly strong?: boolean;
  readonly children: ReactNode;
}

export function Fact({ label, note, strong, children }: FactProps): ReactNode {
  return (
    <div className={strong ? 'fact fact-strong' : 'fact'}>
      <dt>{label}</dt>
      <dd>
        {children}
        {note && <small>{note}</small>}
      </dd>
    </div>
  );
}
