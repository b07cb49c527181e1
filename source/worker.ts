import {parentPort} from 'node:worker_threads';
import {helperPool} from './threads/helper-pool.js';
import {serve} from './threads/serve.js';
import {workerStarter} from './threads/start-worker.js';

serve(parentPort!, helperPool(workerStarter(new URL(import.meta.url))));
