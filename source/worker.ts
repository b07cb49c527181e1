import {parentPort} from 'node:worker_threads';
import {recruiter} from './thinking/recruit.js';
import {serve} from './thinking/serve.js';

serve(parentPort!, recruiter(new URL(import.meta.url)));
