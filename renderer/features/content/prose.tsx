import './prose.css';
import { createContext, use, type ComponentProps, type ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import { Link } from 'react-router';
import remarkGfm from 'remark-gfm';
import { MEDIA_PREFIX } from '#shared/ipc/bridge.ts';
import { linkKind, pictureName } from '#shared/rules/markdown.ts';

/** The stored file for each picture's name. */
export const PicturesContext = createContext<Readonly<Record<string, string>>>({});

function Anchor({ href = '', children }: ComponentProps<'a'>): ReactNode {
  const kind = linkKind(href);
  if (kind === 'inside') return <Link to={href}>{children}</Link>;
  if (!kind) return children;
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

function Picture({ src = '', alt = '' }: ComponentProps<'img'>): ReactNode {
  const pictures = use(PicturesContext);
  const name = pictureName(src);
  return Object.hasOwn(pictures, name) ? <img src={`${MEDIA_PREFIX}${pictures[name]}`} alt={alt} /> : alt;
}

const components: Components = { a: Anchor, img: Picture, h1: 'h2' };
const plugins = [remarkGfm];

/** The import checks the same rules, but the window does not rely on a server for them. */
export function Prose({ children }: { children: string }): ReactNode {
  return (
    <div className="prose">
      <Markdown skipHtml components={components} remarkPlugins={plugins}>
        {children}
      </Markdown>
    </div>
  );
}
