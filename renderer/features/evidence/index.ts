export { EvidenceCheck } from './evidence-check.tsx';
export { SaveEvidenceButton } from './save-evidence.tsx';
export { texts } from './texts.ts';
