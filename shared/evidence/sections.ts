/** What the statement, the notary's page and a verdict are made of. Each medium draws it in its own way, as text. */
export interface Section {
  readonly heading: string;
  readonly paragraphs?: readonly string[];
  /** A label and its value. */
  readonly facts?: readonly (readonly [string, string])[];
  /** The first row holds the headers. */
  readonly table?: readonly (readonly string[])[];
  /** On a screen, it opens on demand. */
  readonly folded?: boolean;
}
