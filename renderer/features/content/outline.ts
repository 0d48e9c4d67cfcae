import { fromMarkdown } from 'mdast-util-from-markdown';
import { toString } from 'mdast-util-to-string';
import { fold } from '#shared/text.ts';

/** A question or a term. */
export interface Entry {
  readonly id: number;
  /** The heading above it, or empty. */
  readonly group: string;
  readonly title: string;
  readonly markdown: string;
  readonly searchable: string;
}

/** A page's own `# Title`, if it opens with one, and the rest. */
export function splitTitle(markdown: string): { title: string | undefined; body: string } {
  const [first] = fromMarkdown(markdown).children;
  return first?.type === 'heading' && first.depth === 1
    ? { title: toString(first), body: markdown.slice(first.position?.end.offset) }
    : { title: undefined, body: markdown };
}

/** Each `##` heading starts an entry. One that is directly followed by a `###` is a group of such entries. */
export function outline(markdown: string): { intro: string; entries: Entry[] } {
  const blocks = fromMarkdown(markdown).children;
  type Blocks = typeof blocks;
  const source = (part: Blocks): string[] =>
    part.map(({ position }) => markdown.slice(position?.start.offset, position?.end.offset));
  // A reference link needs its definition, wherever in the page that stands.
  const definitions = source(blocks.filter(({ type }) => type === 'definition'));
  const write = (part: Blocks): string => [...source(part), ...definitions].join('\n\n');

  const intro: Blocks = [];
  const sections: { group: string; title: string; body: Blocks }[] = [];
  const onlyLevel3 = !blocks.some((block) => block.type === 'heading' && block.depth <= 2);
  let group = '';
  for (const [index, block] of blocks.entries()) {
    const next = blocks[index + 1];
    const depth = block.type === 'heading' ? block.depth : Infinity;
    if (depth <= 2) group = next?.type === 'heading' && next.depth > depth ? toString(block) : '';
    if (depth <= 2 && group) continue;
    if (depth <= 2 || (depth === 3 && (group || onlyLevel3)))
      sections.push({ group, title: toString(block), body: [] });
    else (sections.at(-1)?.body ?? intro).push(block);
  }
  const entries = sections.map(({ body, ...section }, id) => ({
    ...section,
    id,
    markdown: write(body),
    searchable: fold([section.title, ...body.map((block) => toString(block))].join(' ')),
  }));
  return { intro: intro.length > 0 ? write(intro) : '', entries };
}

/** The entries that hold every word, whatever its accents and case. */
export function matching(entries: readonly Entry[], search: string): Entry[] {
  const words = fold(search).split(' ');
  return entries.filter(({ searchable }) => words.every((word) => searchable.includes(word)));
}
