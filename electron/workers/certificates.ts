import { answerCalls } from '../books/worker-calls.ts';
import { renderCertificate, renderRetiredCertificate } from '../certificates/editions.ts';
import { inspectFile } from '../certificates/inspect.ts';
import { renderDeed } from '../gifts/deed.ts';
import { renderClosingStatement } from '../settlements/pdf.ts';

const jobs = {
  renderCertificate,
  renderRetiredCertificate,
  inspectFile,
  renderDeed,
  renderClosingStatement,
  close(): void {},
};
export type Jobs = typeof jobs;

answerCalls(() => jobs);
