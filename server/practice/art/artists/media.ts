export const media = {
  oil: { en: 'Oil on canvas', fr: 'Huile sur toile' },
  linen: { en: 'Oil on linen', fr: 'Huile sur toile de lin' },
  acrylic: { en: 'Acrylic on canvas', fr: 'Acrylique sur toile' },
  panel: { en: 'Acrylic on panel', fr: 'Acrylique sur panneau' },
  gouache: { en: 'Cut and pasted gouache on paper', fr: 'Papiers gouachés, découpés et collés' },
  ink: { en: 'Ink and wash on paper', fr: 'Encre et lavis sur papier' },
  knife: { en: 'Oil on canvas, palette knife', fr: 'Huile sur toile, au couteau' },
  water: { en: 'Watercolour on paper', fr: 'Aquarelle sur papier' },
  tempera: { en: 'Tempera on board', fr: 'Tempera sur carton' },
} as const;
