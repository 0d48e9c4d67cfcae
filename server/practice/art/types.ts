export type StyleName =
  | 'colour-field'
  | 'hard-edge'
  | 'gestural'
  | 'flow'
  | 'pointillist'
  | 'cut-out'
  | 'op-art'
  | 'ink-wash'
  | 'impasto'
  | 'orphist'
  | 'patchwork'
  | 'constructivist';

export interface Bilingual {
  readonly en: string;
  readonly fr: string;
}

export interface PracticePainting {
  readonly title: Bilingual;
  readonly description: Bilingual;
  readonly medium: Bilingual;
  readonly year: number;
  readonly widthMm: number;
  readonly heightMm: number;
  /**
   * Drives every random mark. Its remainder by the number of the style's schemes picks the palette
   * and motif that the title describes, so step by 12 to redraw the same subject differently.
   */
  readonly seed: number;
}

export interface PracticeArtist {
  readonly name: string;
  readonly birthYear: number;
  readonly deathYear: number | null;
  readonly biography: Bilingual;
  readonly style: StyleName;
  readonly paintings: readonly PracticePainting[];
}
