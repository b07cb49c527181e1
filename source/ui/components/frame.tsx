import {Box, Text, useApp} from 'ink';
import {createContext, useContext, useEffect, useSyncExternalStore, type ReactNode} from 'react';
import stringWidth from '../../terminal/ink/string-width.js';
import type {Size} from '../../terminal/surface.js';
import {isCharacter, useKeys} from '../hooks/use-keys.js';
import {useWordGuard} from '../hooks/use-word-guard.js';
import {useServices, useStage} from '../services.js';
import {felt, muted, strong, styled, tones} from '../theme.js';
import {KeyBar, type Action} from './key-bar.js';
import {MessageLines, type Message} from './message.js';

/** What a screen tells its frame. */
export type FrameProps = {
	readonly title?: string;
	readonly caption?: string;
	/** The right of the title bar. */
	readonly status?: string;
	/** The line under the children, in parts. Where it is too long, parts are dropped from the end. */
	readonly prompt?: readonly string[];
	readonly message: Message;
	/** The least room that the children need. */
	readonly need: Size;
	/** Every screen also has `q`. */
	readonly actions: readonly Action[];
	/** Takes the keys that no action has, and the later letters of a word, which run no action. */
	readonly onKey?: (key: string, word: string | undefined) => void;
	/** Takes each key that no action has, as it was typed, while text is being entered. Then `q` is a letter. */
	readonly onType?: (key: string) => void;
	/** The message gets a row more. */
	readonly wordy?: boolean;
	readonly children: ReactNode;
};

const narrowest = 36;

/** True below a frame whose window is too small. What is hidden must not take keys. */
export const CrampedContext = createContext(false);

/** What quitting does below it, where that is more than to exit. */
export const QuitContext = createContext<(() => void) | undefined>(undefined);

function messageRows({columns, rows}: Size, wordy: boolean | undefined): number {
	return rows < 20 ? 2 : Math.max(2, Math.ceil(150 / columns)) + Number(wordy === true);
}

/** The room that a frame leaves its children: all but the title bar, the prompt, the message and the keys. */
export function useRoom(wordy?: boolean): Size {
	const stage = useStage();
	return {columns: stage.columns, rows: stage.rows - 3 - messageRows(stage, wordy)};
}

/** As much of the title bar as fits: the caption goes first, from its start, and then the title. */
function titleBar(width: number, title: string, caption: string, status: string): string {
	const badge = styled(` ${title.toUpperCase()} `, {ink: felt.dark, fill: felt.accent, bold: true});
	const room = width - stringWidth(status) - 3;
	const parts = caption.split(' · ');
	const candidates = parts.map((_, first) => `${badge} ${muted(parts.slice(first).join(' · '))}`);
	const left = [...candidates, badge].find(text => stringWidth(text) < room) ?? '';
	return ` ${left}${' '.repeat(Math.max(0, room + 1 - stringWidth(left)))}${status}`;
}

/** What every screen has around it. In too small a window it hides the screen, which keeps its state. */
export function Frame({
	title,
	caption = '',
	status = '',
	prompt = [],
	message,
	need,
	actions,
	onKey,
	onType,
	wordy,
	children,
}: FrameProps): ReactNode {
	const {notices, surface} = useServices();
	const {exit} = useApp();
	const onQuit = useContext(QuitContext);
	const wordSoFar = useWordGuard();
	const stage = useStage();
	const room = useRoom(wordy);
	const notice = useSyncExternalStore(notices.subscribe, notices.snapshot).text;
	const least = {columns: Math.max(narrowest, need.columns), rows: need.rows + stage.rows - room.rows};
	const cramped = stage.columns < least.columns || stage.rows < least.rows;
	const quit: Action = {keys: ['q'], label: ['q', 'quit'], vital: true, run: onQuit ?? (() => exit())};
	const all = onType && !cramped ? actions : [...actions, quit];

	useEffect(() => surface.onClick(() => notices.dismiss()), [surface, notices]);
	useKeys((key, typed) => {
		if (cramped && key !== 'q') return;
		notices.dismiss();
		const run = all.find(({keys}) => keys.includes(key))?.run;
		const word = wordSoFar(key, run !== undefined);
		if (run && word === undefined) run();
		else if (onType) onType(isCharacter(key) ? typed : key);
		else onKey?.(key, word);
	});

	return (
		<Box
			width={stage.columns}
			height={stage.rows}
			flexDirection="column"
			justifyContent="center"
			alignItems="center"
		>
			{cramped && (
				<Text>{`${strong('The window is too small.')}\nIt needs ${least.columns}×${least.rows}; q quits.`}</Text>
			)}
			<Box
				display={cramped ? 'none' : 'flex'}
				flexDirection="column"
				width={stage.columns}
				height={stage.rows}
				alignItems="center"
			>
				<Box height={1} width={stage.columns} flexShrink={0}>
					<Text>{title && titleBar(stage.columns, title, caption, status)}</Text>
				</Box>
				<Box
					flexDirection="column"
					alignItems="center"
					justifyContent="center"
					width={stage.columns}
					height={stage.rows - 2}
				>
					<CrampedContext value={cramped}>{children}</CrampedContext>
					<Box height={1} flexShrink={0}>
						<Text>
							{prompt
								.map((_, last) => prompt.slice(0, last + 1).join('  '))
								.findLast(line => stringWidth(line) <= stage.columns)}
						</Text>
					</Box>
					<MessageLines
						message={notice === undefined ? message : {text: notice, ink: tones.accent}}
						columns={stage.columns}
						rows={messageRows(stage, wordy)}
					/>
				</Box>
				<KeyBar actions={all} width={stage.columns - 2} />
			</Box>
		</Box>
	);
}
