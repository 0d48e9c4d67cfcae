// The page that verifies an evidence archive from disk. What an archive says reaches it as text nodes only.
import { Fault } from '#shared/evidence/fault.ts';
import { ARCHIVE_LIMITS, MAX_ARCHIVE_BYTES } from '#shared/evidence/limits.ts';
import { needsPassphrase, reportOf } from '#shared/evidence/report.ts';
import type { Section } from '#shared/evidence/sections.ts';
import { refused, verifyEvidence, type Verdict } from '#shared/evidence/verify.ts';
import type { Language, Text } from '#shared/text.ts';

const texts = {
  title: { en: 'Verify a Cimaise evidence archive', fr: 'Vérifier une archive de preuves Cimaise' },
  lead: {
    en: `This page needs no network and sends nothing anywhere. Choose the .zip or .age file as you received it, up to ${ARCHIVE_LIMITS.megabytes} MB.`,
    fr: `Cette page se passe de réseau et n’envoie rien. Choisissez le fichier .zip ou .age tel que vous l’avez reçu, jusqu’à ${ARCHIVE_LIMITS.megabytes}\u00a0Mo.`,
  },
  choose: { en: 'Choose an archive', fr: 'Choisir une archive' },
  passphrase: { en: 'Passphrase', fr: 'Phrase secrète' },
  open: { en: 'Open', fr: 'Ouvrir' },
  busy: { en: 'Verifying…', fr: 'Vérification en cours…' },
  failed: {
    en: 'This browser could not read the file, so nothing was verified.',
    fr: 'Ce navigateur n’a pas pu lire le fichier\u00a0: rien n’a été vérifié.',
  },
  other: { en: 'Français', fr: 'English' },
} as const satisfies Record<string, Text>;

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...content: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...content);
  return element;
}

function draw({ heading, paragraphs = [], facts = [], table = [], folded }: Section): HTMLElement {
  const grid = make('table');
  for (const [label, value] of facts) grid.append(make('tr', make('th', label), make('td', value)));
  for (const [at, cells] of table.entries())
    grid.append(make('tr', ...cells.map((cell) => make(at === 0 ? 'th' : 'td', cell))));
  const body = [...(grid.rows.length > 0 ? [grid] : []), ...paragraphs.map((text) => make('p', text))];
  return make(
    'section',
    ...(folded ? [make('details', make('summary', heading), ...body)] : [make('h2', heading), ...body]),
  );
}

let language: Language = navigator.language.startsWith('fr') ? 'fr' : 'en';
let file: File | undefined;
let outcome: Verdict | 'busy' | 'failed' | undefined;

const [title, other, lead, choose, chosen] = [
  make('h1'),
  make('button'),
  make('p'),
  make('button'),
  make('p'),
];
const [label, open, result] = [make('span'), make('button'), make('div')];
const chooser = Object.assign(make('input'), { type: 'file', hidden: true });
const passphrase = Object.assign(make('input'), { type: 'password', autocomplete: 'off' });
const unlock = make('form', make('label', label, ' ', passphrase), open);

function show(): void {
  document.documentElement.lang = language;
  document.title = texts.title[language];
  const labelled = { title, other, lead, choose, passphrase: label, open };
  for (const [name, element] of Object.entries(labelled))
    element.textContent = texts[name as keyof typeof labelled][language];
  chosen.textContent = file?.name ?? '';
  const verdict = typeof outcome === 'object' ? outcome : undefined;
  unlock.hidden = !verdict || !needsPassphrase(verdict);
  result.className = verdict && verdict.outcome !== 'intact' ? 'refused' : '';
  if (typeof outcome === 'string') result.replaceChildren(make('p', texts[outcome][language]));
  else if (verdict?.outcome === 'refused' && !unlock.hidden)
    result.replaceChildren(make('p', verdict.reason[language]));
  else result.replaceChildren(...(verdict ? reportOf(verdict, language).map(draw) : []));
}

async function judge(given: File, secret?: string): Promise<Verdict> {
  if (given.size > MAX_ARCHIVE_BYTES) return refused(new Fault('too_large'));
  return verifyEvidence(given.name, new Uint8Array(await given.arrayBuffer()), secret);
}

async function verify(given: File | undefined, secret?: string): Promise<void> {
  if (!given) return;
  [file, outcome] = [given, 'busy'];
  show();
  const found = await judge(given, secret).catch(() => 'failed' as const);
  if (file !== given) return;
  outcome = found;
  show();
  passphrase.focus();
}

other.addEventListener('click', () => {
  language = language === 'en' ? 'fr' : 'en';
  show();
});
choose.addEventListener('click', () => chooser.click());
chooser.addEventListener('change', () => {
  void verify(chooser.files?.[0]);
  // The same file can then be chosen again.
  chooser.value = '';
});
unlock.addEventListener('submit', (event) => {
  event.preventDefault();
  void verify(file, passphrase.value);
  passphrase.value = '';
});
result.ariaLive = 'polite';
document.body.append(
  make('main', make('header', title, other), lead, chooser, choose, chosen, unlock, result),
);
show();
