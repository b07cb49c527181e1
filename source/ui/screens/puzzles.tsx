import {useMemo, useState, type ReactNode} from 'react';
import {games} from '../../games/registry.js';
import {grouped} from '../../common/words.js';
import {mistakeCourse, openMistakes, puzzleCourse, puzzleStanding} from '../../training/courses.js';
import type {Course} from '../../training/exercise.js';
import {useEntries} from '../hooks/use-entries.js';
import {useServices} from '../services.js';
import {Chooser} from './chooser.js';

type PuzzlesProps = {readonly onCourse: (course: Course) => void; readonly onBack: () => void};

/** The choice of puzzles. */
export function Puzzles({onCourse, onBack}: PuzzlesProps): ReactNode {
	const {store, engine} = useServices();
	const {progress} = store;
	const [done] = useState(() => progress.read());
	const [entries] = useEntries();
	const waiting = useMemo(() => entries && openMistakes(entries, done).length, [entries, done]);
	const items = games.map(game => ({
		id: game.id,
		name: game.title,
		detail: puzzleStanding(done, game),
		help: game.puzzles.task,
		open: () => onCourse(puzzleCourse(game, {engine, progress})),
	}));
	const mistakes = {
		id: 'mistakes',
		name: 'My mistakes',
		detail: waiting === undefined ? '' : `${grouped(waiting)} to put right`,
		help: 'Practise the positions that you got wrong in your own games.',
		open: () => onCourse(mistakeCourse(store, progress)),
	};
	return (
		<Chooser
			title="Puzzles"
			heading="Puzzles"
			blurb="They never run out, and the level follows your results."
			items={[...items, mistakes]}
			onBack={onBack}
		/>
	);
}
