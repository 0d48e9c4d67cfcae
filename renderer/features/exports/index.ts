export { ExportMenu } from './export-menu.tsx';
export { ExportProgress } from './export-progress.tsx';
export { texts } from './texts.ts';
export { useExport } from './use-export.ts';
