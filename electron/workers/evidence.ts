import { answerCalls } from '../books/worker-calls.ts';
import { evidenceJobs } from '../evidence/jobs.ts';

answerCalls(() => evidenceJobs);
