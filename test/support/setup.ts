import fc from 'fast-check';
import {afterAll} from 'vitest';
import {removeScratch} from './scratch.js';

fc.configureGlobal({seed: 1982});
afterAll(removeScratch);
