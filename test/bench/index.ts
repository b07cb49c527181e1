// Runs every benchmark, or those that are named: npm run bench -- start keys
import {cpus} from 'node:os';
import {removeScratch} from '../support/scratch.js';
import {advice} from './advice.js';
import {arena} from './arena.js';
import {codes, drills, plain, race} from './features.js';
import {friends} from './friends.js';
import {analysis, puzzles} from './learning.js';
import {library} from './library.js';
import {strategies} from './mastermind.js';
import {classicDeals, record, solving, strength} from './maxit.js';
import {fairDeals, pondering} from './opponent.js';
import {matched} from './players.js';
import {pupil} from './pupil.js';
import {ratings} from './ratings.js';
import {rivals} from './rivals.js';
import {saves} from './saves.js';
import {keyToFrame, longRun, peak, review} from './screen.js';
import {startUp} from './start-up.js';
import {arenaStatistics, concurrency, load, logging} from './workbench.js';

const benchmarks = {
	start: startUp,
	saves,
	keys: keyToFrame,
	friends,
	codes,
	review,
	analysis,
	puzzles,
	drills,
	plain,
	race,
	fair: fairDeals,
	ponder: pondering,
	matched,
	memory: longRun,
	peak,
	solve: solving,
	record,
	'classic-deals': classicDeals,
	strength,
	ratings,
	advice,
	pupil,
	arena,
	statistics: arenaStatistics,
	concurrency,
	load,
	logging,
	library,
	rivals,
	mastermind: strategies,
};
// These run only when they are named: `ratings` rewrites a source file, and `classic-deals` takes many minutes.
const usual = Object.keys(benchmarks).filter(name => !['ratings', 'classic-deals'].includes(name));
const names = process.argv.length > 2 ? process.argv.slice(2) : usual;
if (names.some(name => !(name in benchmarks)))
	throw new Error(`The benchmarks are: ${Object.keys(benchmarks).join(' ')}`);

// A benchmark that fails would leave its folders, and some hold 100,000 files.
process.on('exit', removeScratch);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of names) {
	console.log(`\n${name}`);
	await benchmarks[name]();
	removeScratch();
}
