import {asRefusal, Refusal} from '../common/refusal.js';
import {Controller, type MatchSnapshot} from '../match/controller.js';
import type {EngineClient} from '../match/engine-client.js';
import {recorder, verdictOn, type Course, type Exercise} from '../training/exercise.js';
import type {Match} from '../match/match.js';
import {lastView, verdictOf} from '../match/result.js';
import {Review} from '../analysis/review.js';
import {analyse} from './analysis.js';
import type {Dialogue} from './dialogue.js';
import {playMatch, type Manner} from './play.js';
import {askYesOrNo} from './questions.js';
import {faultOf} from './refutation.js';
import {Voice} from './voice.js';

type Setting = {
	readonly dialogue: Dialogue;
	readonly engine: EngineClient;
	readonly ring: () => void;
	/** Plays a match that is retried from the analysis board. */
	readonly play: (match: Match) => Promise<unknown>;
};

/** Opens an exercise as it stands on the analysis board, before one of its moves. */
async function lookCloser({match, root}: MatchSnapshot, index: number, setting: Setting): Promise<void> {
	const review = new Review(match, setting.engine, root);
	await review.skim();
	review.show(index);
	const retried = await analyse(review, setting.dialogue);
	if (retried) await setting.play(retried);
}

/** Tells of a wrong move, and resolves to whether the player will try again. */
async function askAgain(
	exercise: Exercise,
	now: MatchSnapshot,
	{index, headline}: {index: number; headline: string},
	setting: Setting,
): Promise<boolean> {
	const {dialogue} = setting;
	const voice = new Voice(dialogue, now.match);
	const {reason, why} = faultOf(exercise, now, index, voice);
	voice.say(now.node.view, [`${headline} ${reason}`, 'You can also type why or review.']);
	for (;;) {
		const answer = await askYesOrNo(dialogue, 'Retry?', ['why', 'review'], /^(retry|undo)$/i);
		if (typeof answer === 'boolean') return answer;
		if (answer === 'why') voice.say(now.node.view, why);
		else await lookCloser(now, index, setting);
	}
}

/** Works on one exercise until it is solved or given up, and resolves to it as it then stands. */
async function work(exercise: Exercise, setting: Setting): Promise<MatchSnapshot> {
	const {dialogue, engine, ring} = setting;
	const controller = new Controller(exercise.match, {engine, judged: true});
	const voice = new Voice(dialogue, exercise.match);
	const record = recorder(exercise);
	let noted: unknown;
	const watch: Manner['watch'] = now => {
		const verdict = verdictOn(exercise, now);
		record(verdict, now.match);
		if (verdict.status !== 'open') return verdict.status === 'judging' ? 'wait' : 'stop';
		const fresh = noted !== now.node.view;
		noted = now.node.view;
		return fresh ? [verdict.text] : [];
	};

	for (;;) {
		await playMatch(controller, dialogue, {ring, watch});
		const now = controller.snapshot();
		const verdict = verdictOn(exercise, now);
		if (verdict.status !== 'wrong') {
			const view = lastView(now.match, now.node);
			const praise = verdict.status === 'solved' ? [verdict.text] : [];
			voice.say(view, [...verdictOf(now.match, view, voice.players), ...praise]);
			return now;
		}

		if (!(await askAgain(exercise, now, verdict, setting))) return now;
		controller.undo();
		noted = undefined;
	}
}

/** Asks whether another exercise is to follow this one. */
async function askAnother(now: MatchSnapshot, setting: Setting): Promise<boolean> {
	for (;;) {
		const answer = await askYesOrNo(setting.dialogue, 'Another?', ['review'], /^next$/i);
		if (answer !== 'review') return answer;
		await lookCloser(now, 0, setting);
	}
}

/** Goes through a course for as long as the player likes, or through its `only` exercise. Rejects if it has none. */
export async function takeCourse(
	{course, only}: {course: Course; only?: boolean},
	setting: Setting,
): Promise<void> {
	for (let exercise = await course.next(); ;) {
		setting.dialogue.say(`${course.title}: ${exercise.caption}`);
		const last = await work(exercise, setting);
		if (only || !(await askAnother(last, setting))) return;
		const next = await course.next().catch(asRefusal);
		if (next instanceof Refusal) return setting.dialogue.say(next.message);
		exercise = next;
	}
}
