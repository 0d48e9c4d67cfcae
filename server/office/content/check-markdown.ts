import { fromMarkdown } from 'mdast-util-from-markdown';
import { visit } from 'unist-util-visit';
import { quote } from '#server/platform/spreadsheets/problem.ts';
import { linkKind, pictureName } from '#shared/rules/markdown.ts';

export interface Findings {
  readonly faults: { line: number; cause: string }[];
  readonly pictures: { line: number; name: string }[];
}

/** What the terminal would leave out of a page, and the pictures that the page needs. */
export function checkMarkdown(markdown: string): Findings {
  const tree = fromMarkdown(markdown);
  const targets = new Map<string, string>();
  visit(tree, 'definition', ({ identifier, url }) => {
    if (!targets.has(identifier)) targets.set(identifier, url);
  });

  const { faults, pictures }: Findings = { faults: [], pictures: [] };
  visit(tree, (node) => {
    const line = node.position?.start.line ?? 1;
    const url = 'url' in node ? node.url : ('identifier' in node && targets.get(node.identifier)) || '';
    if (node.type === 'html' && !/^<!--(?:(?!-->).)*-->$/s.test(node.value.trim())) {
      faults.push({ line, cause: `${quote(node.value)} is HTML. Write it in Markdown.` });
    } else if ((node.type === 'link' || node.type === 'linkReference') && !linkKind(url)) {
      faults.push({ line, cause: `the link ${quote(url)} must start with https://, mailto: or /.` });
    } else if (node.type === 'image' || node.type === 'imageReference') {
      const name = pictureName(url);
      if (/^\/|[:\\\p{Cc}]|(?:^|\/)\.\.\//u.test(name))
        faults.push({ line, cause: `the picture ${quote(url)} must be a file in this folder.` });
      else pictures.push({ line, name });
    }
  });
  return { faults, pictures };
}
