export { Dossier } from './dossier.tsx';
export { DossierMarks } from './marks.tsx';
export { texts } from './texts.ts';
