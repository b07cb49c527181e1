import {useEffect, useState, type ReactNode} from 'react';
import {recorder, verdictOn, type Course, type Exercise} from '../../training/exercise.js';
import type {Match} from '../../match/match.js';
import {Review} from '../../analysis/review.js';
import {useFlourish} from '../hooks/use-flourish.js';
import {useMatch} from '../hooks/use-match.js';
import {useServices} from '../services.js';
import {strong, tones} from '../theme.js';
import {Analysis} from './analysis.js';
import {action, escape, vital} from './play-actions.js';
import {starred} from './play-text.js';
import {Table, type Halt} from './table.js';

type ExerciseProps = {
	readonly course: Course;
	readonly exercise: Exercise;
	readonly onNext: () => void;
	readonly onRetry: (match: Match) => void;
	readonly onBack: () => void;
};

/** A puzzle, a mistake to put right, or the guided game. */
export function ExerciseScreen({course, exercise, onNext, onRetry, onBack}: ExerciseProps): ReactNode {
	const {engine} = useServices();
	const [snapshot, controller] = useMatch(exercise.match, true);
	const {match, root} = snapshot;
	const verdict = verdictOn(exercise, snapshot);
	const [record] = useState(() => recorder(exercise));
	const [review, setReview] = useState<Review>();
	const flourish = useFlourish(verdict.status === 'solved');
	useEffect(() => record(verdict, match));
	// A result can change the level of the next one.
	useEffect(() => course.prepare?.(), [course, verdict.status]);
	if (review) return <Analysis review={review} onRetry={onRetry} onBack={() => setReview(undefined)} />;

	function next(): void {
		// The next one needs the engine, which must not be left thinking about this one.
		controller.stop();
		onNext();
	}

	function analyse(wrong?: number): void {
		const opened = new Review(match, engine, root);
		opened.show(wrong ?? 0);
		if (wrong !== undefined) opened.followRefutation();
		controller.stop();
		setReview(opened);
	}

	const always = [{keys: ['ctrl-n'], run: next}, escape('back', onBack)];

	function haltOf(): Halt | undefined {
		if (verdict.status === 'open') return undefined;
		if (verdict.status === 'judging') return {prompt: [], message: {text: ''}, actions: always};
		if (verdict.status !== 'wrong') {
			const [first, ...rest] = verdict.text.split(/(?<=!) /) as [string];
			const onward = vital({keys: ['enter'], label: ['Enter', 'next'], run: next});
			return {
				prompt: [starred(first)],
				message: {text: rest.join(' ')},
				actions: [action('v', 'review', () => analyse()), onward, ...always],
			};
		}

		return {
			prompt: [strong(verdict.headline, tones.bad)],
			message: {text: verdict.text},
			actions: [
				{keys: ['right', 'v'], label: ['→', 'see why'], run: () => analyse(verdict.index)},
				vital(action('u', 'undo', () => controller.undo())),
				{keys: [], label: ['Ctrl-N', 'next'], run: next},
				...always,
			],
		};
	}

	return (
		<Table
			controller={controller}
			title={course.title}
			caption={exercise.caption}
			halt={haltOf()}
			note={verdict}
			actions={always}
			flourish={flourish}
		/>
	);
}
