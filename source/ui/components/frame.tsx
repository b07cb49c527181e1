import {Box, Text} from 'ink';
import {createContext, useState, useSyncExternalStore, type ReactNode} from 'react';
import {actionWithId} from '../../app/action.js';
import type {AppSnapshot} from '../../app/app.js';
import stringWidth from '../../terminal/ink/string-width.js';
import type {Size} from '../../terminal/surface.js';
import {keyHelpOf, type KeyHelp} from '../bindings.js';
import {useBindings, type KeyHandling} from '../hooks/use-bindings.js';
import {useServices, useSnapshot, useStage} from '../services.js';
import {strong, tones} from '../theme.js';
import {helpLayout, HelpPage, type HelpLayout} from './help-page.js';
import {KeyBar} from './key-bar.js';
import {RemarkLines, type Remark} from './remark.js';
import {TitleBar} from './title-bar.js';

/** What a screen tells its frame. */
export type FrameProps = {
	readonly caption?: string;
	/** The right of the title bar. */
	readonly status?: string;
	/** The line under the children, in parts. Where it is too long, parts are dropped from the end. */
	readonly prompt?: readonly string[];
	readonly remark: Remark;
	/** The remark gets two rows more. */
	readonly wordy?: boolean;
	/** The least room that the children need. */
	readonly need: Size;
	readonly keys?: KeyHandling;
	/** The screen's own keys, for the help. */
	readonly keyHelp?: readonly KeyHelp[];
	readonly children: ReactNode;
};

const narrowest = 36;
/** The title bar, the prompt and the key bar. */
const fixedRows = 3;

/** True below a frame whose window is too small. What is hidden must not take keys. */
export const CrampedContext = createContext(false);

function remarkRows({columns, rows}: Size, wordy = false): number {
	if (rows < 20) return 2;
	const usual = Math.max(2, Math.ceil(150 / columns));
	return wordy ? usual + 2 : usual;
}

/** The room that a frame leaves its children. */
export function useRoom(wordy?: boolean): Size {
	const stage = useStage();
	return {columns: stage.columns, rows: stage.rows - fixedRows - remarkRows(stage, wordy)};
}

/** What is said under the screen. A question stays there until it is answered. */
function remarkFor({overlay, complaint}: AppSnapshot, notice: string | undefined, own: Remark): Remark {
	if (overlay?.kind === 'question') return {words: `${overlay.text} (y/n)`, ink: tones.accent, bold: true};
	if (notice !== undefined) return {words: notice, ink: tones.accent};
	return complaint ? {words: complaint.words, ink: tones.bad, bold: true} : own;
}

function promptLine(parts: readonly string[], columns: number): string {
	const line = parts.join('  ');
	return stringWidth(line) <= columns ? line : promptLine(parts.slice(0, -1), columns);
}

/** The help's keys: Tab turns its pages if it has two, and any other key goes back. */
function useHelpKeys(layout: HelpLayout | undefined): [KeyHandling, onKeys: boolean] {
	const {app} = useServices();
	const [onKeys, setOnKeys] = useState(false);
	const turn = {
		keys: ['tab'],
		label: ['Tab', onKeys ? 'text' : 'keys'],
		run: () => setOnKeys(!onKeys),
	} as const;
	const goBack = (): void => app.run(actionWithId(app.snapshot().actions, 'back'));
	return [{bindings: layout?.together ? [] : [turn], onKey: goBack}, onKeys];
}

/** What every screen has around it. The help, and too small a window, hide the screen, which keeps its state. */
export function Frame(props: FrameProps): ReactNode {
	const {caption = '', status = '', prompt = [], wordy, need, keyHelp = [], children} = props;
	const {notices} = useServices();
	const snapshot = useSnapshot();
	const {screen, overlay} = snapshot;
	const stage = useStage();
	const {columns, rows} = stage;
	const room = useRoom(wordy);
	const notice = useSyncExternalStore(notices.subscribe, notices.snapshot).text;
	const least = {columns: Math.max(narrowest, need.columns), rows: need.rows + rows - room.rows};
	const cramped = columns < least.columns || rows < least.rows;

	const helpRoom = {columns, rows: rows - 2};
	const help =
		overlay?.kind === 'help'
			? helpLayout(
					{paragraphs: overlay.paragraphs, keys: [...keyHelp, ...overlay.actions.map(keyHelpOf)]},
					helpRoom,
				)
			: undefined;
	const [helpKeys, onKeys] = useHelpKeys(help);
	const screenKeys = overlay ? {} : (props.keys ?? {});
	const bindings = useBindings(help ? helpKeys : screenKeys, cramped);

	const centred = {
		flexDirection: 'column',
		alignItems: 'center',
		justifyContent: 'center',
		width: columns,
	} as const;
	return (
		<Box {...centred} height={rows}>
			{cramped && (
				<Text>{`${strong('The window is too small.')}\nIt needs ${least.columns}×${least.rows}; q quits.`}</Text>
			)}
			<Box {...centred} display={cramped ? 'none' : 'flex'} height={rows}>
				<TitleBar width={columns} title={screen.title} caption={help ? 'Help' : caption} status={status} />
				{help && (
					<Box {...centred} height={helpRoom.rows}>
						<HelpPage layout={help} onKeys={onKeys} rows={helpRoom.rows} />
					</Box>
				)}
				<Box {...centred} display={help ? 'none' : 'flex'} height={rows - 2}>
					<CrampedContext value={cramped}>{children}</CrampedContext>
					<Box height={1} flexShrink={0}>
						<Text>{promptLine(prompt, columns)}</Text>
					</Box>
					<RemarkLines
						remark={remarkFor(snapshot, notice, props.remark)}
						columns={columns}
						rows={remarkRows(stage, wordy)}
					/>
				</Box>
				<KeyBar bindings={bindings} width={columns - 2} />
			</Box>
		</Box>
	);
}
