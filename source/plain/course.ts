import {Refusal} from '../games/refusal.js';
import {Controller, type MatchSnapshot} from '../match/controller.js';
import type {EngineClient} from '../match/engine-client.js';
import {recorder, verdictOn, type Course, type Exercise} from '../match/exercise.js';
import type {Match} from '../match/match.js';
import {Review} from '../match/review.js';
import {analyse} from './analysis.js';
import type {Dialogue} from './dialogue.js';
import {playMatch, type Manner} from './play.js';
import {askYesOrNo} from './questions.js';

type Setting = {readonly dialogue: Dialogue; readonly engine: EngineClient; readonly ring: () => void};

/** Works on one exercise. Resolves to whether the player wants another, or to a match that they want to retry. */
async function work(exercise: Exercise, {dialogue, engine, ring}: Setting): Promise<boolean | Match> {
	const controller = new Controller(exercise.match, {engine, judged: true});
	const record = recorder(exercise);
	let noted: unknown;
	const watch: Manner['watch'] = (now: MatchSnapshot) => {
		const verdict = verdictOn(exercise, now);
		record(verdict, now.match);
		if (verdict.status !== 'open') return verdict.status === 'judging' ? 'wait' : 'stop';
		const fresh = noted !== now.node.view;
		noted = now.node.view;
		return fresh && !now.result ? [verdict.text] : [];
	};

	for (;;) {
		await playMatch(controller, dialogue, {ring, watch});
		const now = controller.snapshot();
		const verdict = verdictOn(exercise, now);
		const wrong = verdict.status === 'wrong';
		if (wrong)
			dialogue.say(
				verdict.headline,
				verdict.text,
				'You can also type undo to try again, or review to see why.',
			);
		else if (verdict.status === 'solved') dialogue.say(verdict.text);
		let answer;
		while (
			(answer = await askYesOrNo(dialogue, 'Another?', wrong ? ['undo', 'review'] : ['review'])) === 'review'
		) {
			const review = new Review(now.match, engine, now.root);
			await review.skim();
			review.show(wrong ? verdict.index : 0);
			const retried = await analyse(review, dialogue);
			if (retried) return retried;
		}

		if (answer !== 'undo') return answer;
		controller.undo();
		noted = undefined;
	}
}

/** Goes through a course for as long as the player likes, and resolves to a match to retry, if any. Rejects as the course does. */
export async function takeCourse(course: Course, setting: Setting): Promise<Match | undefined> {
	for (let first = true; ; first = false) {
		const exercise = await course.next().catch((error: unknown) => {
			if (first || !(error instanceof Refusal)) throw error;
			setting.dialogue.say(error.message);
		});
		if (!exercise) return undefined;
		setting.dialogue.say(`${course.title}: ${exercise.caption}`);
		const wanted = await work(exercise, setting);
		if (wanted !== true) return wanted || undefined;
	}
}
