import {build} from 'esbuild';
import {ESLint} from 'eslint';
import typescript from 'typescript-eslint';
import {expect, test} from 'vitest';
import {patches} from '../../build/patches.js';
import {scratch} from '../support/scratch.js';

test('a swap or an edit that matches nothing fails the build', async () => {
	const built = build({
		stdin: {contents: ''},
		write: false,
		logLevel: 'silent',
		plugins: [patches(scratch())],
	});
	await expect(built).rejects.toThrow(/No match for string-width, \.\/output\.js.*reconciler/);
});

const linter = new ESLint({overrideConfig: typescript.configs.disableTypeChecked});

test.each([
	['ui/example.tsx', "{Static} from 'ink'"],
	['ui/example.tsx', "{useCursor} from 'ink'"],
	['ui/example.tsx', "{useStdout} from 'ink'"],
	['search/example.ts', "{cpus} from 'node:os'"],
	['search/example.ts', "{games} from '../games/registry.js'"],
	['library/example.ts', "{Store} from '../storage/store.js'"],
	['index.ts', "{App} from './ui/app.js'"],
])('source/%s may not import %s', async (file, what) => {
	const [{messages}] = await linter.lintText(`import ${what};`, {filePath: `source/${file}`});
	expect(messages.map(({ruleId}) => ruleId).join()).toContain('no-restricted-');
});
