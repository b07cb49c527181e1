import {Readable} from 'node:stream';
import {pathToFileURL} from 'node:url';
import {main} from '../../source/commands/main.js';
import {scratch} from './scratch.js';

/** This copy of the program, with the built worker and a data folder. */
export const installation = (dataFolder = scratch()) => ({
	version: '1.2.3',
	workerEntry: pathToFileURL('dist/worker.cjs'),
	dataFolder,
});

/** Runs a command line in this process. `input` is lines, or a stream. `result` fills as it runs. */
export async function run(
	command,
	input = [],
	{
		terminal = false,
		columns = undefined,
		env = {},
		folder = scratch(),
		on = () => undefined,
		result = {out: '', err: ''},
	} = {},
) {
	const outlet = name => ({isTTY: terminal, columns, write: text => (result[name] += text)});
	const source = Array.isArray(input)
		? Readable.from([input.map(line => `${line}\n`).join('')], {objectMode: false})
		: input;
	const runtime = {
		stdin: Object.assign(source, {isTTY: terminal}),
		stdout: outlet('out'),
		stderr: outlet('err'),
		env,
		on,
	};
	const argv = Array.isArray(command) ? command : command.split(' ').filter(Boolean);
	const code = await main(argv, runtime, installation(folder));
	return {...result, code};
}
