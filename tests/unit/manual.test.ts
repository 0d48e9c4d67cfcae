import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { expect, test } from 'vitest';
import { projectRoot } from '#tests/support/folders.ts';

/** GitHub's rule: lower case, no punctuation, hyphens for spaces, and a number after a repeated heading. */
function anchorsOf(headings: string[]): string[] {
  const slugs = headings.map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const before = slugs.slice(0, index).filter((other) => other === slug).length;
    return before > 0 ? `${slug}-${before}` : slug;
  });
}

function readPage(page: string) {
  const headings: string[] = [];
  const links: { where: string; file: string; anchor?: string }[] = [];
  visit(fromMarkdown(readFileSync(path.join(projectRoot, page), 'utf8')), (node) => {
    if (node.type === 'heading') headings.push(toString(node));
    if (!('url' in node) || URL.canParse(node.url)) return;
    const [target, anchor] = decodeURI(node.url).split('#');
    const file = target ? path.posix.join(path.posix.dirname(page), target) : page;
    links.push({ where: `${page}:${node.position?.start.line} ${node.url}`, file, anchor });
  });
  return { anchors: anchorsOf(headings), links };
}

const docs = readdirSync(path.join(projectRoot, 'docs'), { recursive: true, encoding: 'utf8' }).map(
  (file) => `docs/${file.replaceAll(path.sep, '/')}`,
);
const pages = new Map(
  ['README.md', 'CHANGELOG.md', ...docs.filter((file) => file.endsWith('.md'))].map((page) => [
    page,
    readPage(page),
  ]),
);

test('every link, picture and anchor of the manual leads somewhere', () => {
  const broken = [...pages.values()]
    .flatMap(({ links }) => links)
    .filter(({ file, anchor }) =>
      anchor ? !pages.get(file)?.anchors.includes(anchor) : !existsSync(path.join(projectRoot, file)),
    );
  expect(broken.map(({ where }) => where)).toEqual([]);
});

test('every page and screenshot can be reached from the README', () => {
  const reached = new Set(['README.md']);
  for (const page of reached) for (const { file } of pages.get(page)?.links ?? []) reached.add(file);
  const screenshots = docs.filter((file) => file.startsWith('docs/images/'));
  expect([...pages.keys(), ...screenshots].filter((file) => !reached.has(file))).toEqual([]);
});
