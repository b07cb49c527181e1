import {createRequire} from 'node:module';
import chalk from 'chalk';
import * as swapped from 'ink';
import {expect, test, vi} from 'vitest';
import {cellsOf} from '../../source/terminal/cells.js';
import Output from '../../source/terminal/ink/output.js';

const stock = await createRequire(import.meta.url)('./stock-ink.cjs');

const long = `a ${chalk.ansi256(33).bold('styled ▀▄ ●')} text that is too long`;
const cellsIn = frame => frame.split('\n').map(cellsOf);
const drawn = (ink, Scene, columns = 30) => ink.renderToString(<Scene {...ink} />, {columns});

const scenes = {
	'wrapped text': ({Text}) => <Text>{`${long}\n\n日本語 e\u0301 😀 ${long}`}</Text>,
	'codes that would move the cursor': ({Text}) => (
		<Text>{`a\u001B[2Jb\u001B[?25l${chalk.bold('c')}\u001B[1;1H`}</Text>
	),
	'empty text': ({Text}) => <Text>{''}</Text>,
	effects: ({Text}) => (
		<Text>
			<Text color="red" inverse>
				a
			</Text>
			<Text italic>
				b<Text underline>c</Text>d
			</Text>
			<Text dimColor>e</Text>
			<Text bold strikethrough>
				f
			</Text>
			g
		</Text>
	),
	colours: ({Text}) => (
		<Text color="greenBright" backgroundColor="blue">
			a
			<Text color="#ff8800" backgroundColor="rgb(1,2,3)">
				b
			</Text>
			<Text color="ansi256(99)" backgroundColor="whiteBright">
				c
			</Text>
			d
		</Text>
	),
	borders: ({Box, Text}) => (
		<Box borderStyle="round" borderColor="cyan" paddingX={1} gap={2}>
			<Box borderStyle="double" borderDimColor borderLeft={false}>
				<Text>left</Text>
			</Box>
			<Text>{long}</Text>
		</Box>
	),
	backgrounds: ({Box, Text}) => (
		<Box backgroundColor="red" borderStyle="single" padding={1} justifyContent="space-between">
			<Text bold>日本</Text>
			<Box backgroundColor="#003366" width={8}>
				<Text>in</Text>
			</Box>
		</Box>
	),
	...Object.fromEntries(
		['overflow', 'overflowX', 'overflowY'].map(prop => [
			prop,
			({Box, Text}) => (
				<Box flexDirection="column" height={6} paddingLeft={4}>
					<Box {...{[prop]: 'hidden'}} width={10} height={4} borderStyle="single">
						<Box flexShrink={0} width={20} height={5} marginLeft={-2} marginTop={-1}>
							<Text>{`above\n${long}\nbelow\nlast`}</Text>
						</Box>
					</Box>
					<Text>after the clipped box</Text>
				</Box>
			),
		]),
	),
	'overflow within overflow': ({Box, Text}) => (
		<Box overflow="hidden" width={8} height={2}>
			<Box overflowX="hidden" flexShrink={0} width={12} height={3}>
				<Box flexShrink={0}>
					<Text>{`${long}\n${long}\n${long}`}</Text>
				</Box>
			</Box>
		</Box>
	),
	'overflow on the right alone': ({Box, Text}) => (
		<Box overflow="hidden" width={8}>
			<Box flexShrink={0}>
				<Text>{`fits\n${long}`}</Text>
			</Box>
		</Box>
	),
	'absolute overlap': ({Box, Text}) => (
		<Box marginLeft={2}>
			<Text color="green">{'under the other one\nsecond line'}</Text>
			<Box position="absolute" marginLeft={4}>
				<Text>{'OVER\n\nbelow the frame'}</Text>
			</Box>
			<Box position="absolute" marginLeft={-4} marginTop={1}>
				<Text>off the edge</Text>
			</Box>
		</Box>
	),
	'transforms and spacers': ({Box, Text, Transform, Spacer, Newline}) => (
		<Box>
			<Transform transform={(line, index) => chalk.bold(line.replace(/^./, index))}>
				<Text>
					ab
					<Newline />
					cd
				</Text>
			</Transform>
			<Spacer />
			<Text>right</Text>
		</Box>
	),
	'links and stray escape codes': ({Box, Text}) => (
		<Box gap={1}>
			<Text>{'\u001B]8;;file:///a\u0007link\u001B]8;;\u0007\u001B[2J'}</Text>
			<Text>after</Text>
		</Box>
	),
};

test('the tests draw with the stand-ins, and stock Ink does not', () => {
	const get = vi.spyOn(Output.prototype, 'get');
	drawn(stock, scenes.effects);
	expect(get).not.toHaveBeenCalled();
	drawn(swapped, scenes.effects);
	expect(get).toHaveBeenCalled();
});

test.each(Object.keys(scenes))('%s: every cell is as stock Ink draws it', name => {
	expect(cellsIn(drawn(swapped, scenes[name]))).toEqual(cellsIn(drawn(stock, scenes[name])));
});

test.each(['truncate', 'truncate-start', 'truncate-middle', 'truncate-end', 'end'])('wrap="%s" too', wrap => {
	const Scene = ({Box, Text}) => (
		<Box flexDirection="column" width={40}>
			{[0, 1, 2, 5, 12, 25, 40].map(width => (
				<Box key={width} width={width}>
					<Text wrap={wrap}>{long}</Text>
				</Box>
			))}
		</Box>
	);
	expect(cellsIn(drawn(swapped, Scene, 40))).toEqual(cellsIn(drawn(stock, Scene, 40)));
});

test('each line of a text is truncated on its own', () => {
	const Scene = ({Text}) => <Text wrap="truncate">{'too long\nfits'}</Text>;
	expect(drawn(swapped, Scene, 5)).toBe('too …\nfits');
});

test('what is left of a wide character under another text is a space', () => {
	const output = new Output({height: 1});
	output.write(0, 0, '日本語', {transformers: []});
	output.write(1, 0, 'ab', {transformers: []});
	expect(output.get().output).toBe(' ab 語');
});
