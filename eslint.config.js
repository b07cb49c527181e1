import {readdirSync} from 'node:fs';
import js from '@eslint/js';
import {defineConfig} from 'eslint/config';
import typescript from 'typescript-eslint';

const react = ['react', 'ink', 'ink-*'];
const folders = (...names) => names.map(name => `**/${name}/**`);
const games = readdirSync('source/games').filter(name => !name.includes('.'));
const features = ['match', 'analysis', 'training', 'records'];
const frontEnds = folders('commands', 'ui', 'plain', 'terminal');
const aboveMatch = [...react, 'node:*', ...frontEnds, ...folders('storage', 'threads', 'bots', 'arena')];
const aboveGames = [...aboveMatch, ...folders('app', ...features, 'friends', 'library')];
const besideLibrary = [...react, ...frontEnds, ...folders('storage')];

/** Keeps imports pointing one way; docs/architecture.md has the diagram. */
const layer = (place, group) => ({
	files: [`source/${place}`, `source/${place}/**`],
	rules: {
		'no-restricted-imports': ['error', {patterns: [{group, message: `Not from source/${place}.`}]}],
	},
});

export default defineConfig(
	{ignores: ['dist', 'coverage']},
	js.configs.recommended,
	typescript.configs.recommended,
	{
		files: ['source/**'],
		extends: [typescript.configs.recommendedTypeChecked],
		languageOptions: {parserOptions: {projectService: true}},
		rules: {
			eqeqeq: 'error',
			'@typescript-eslint/explicit-function-return-type': ['error', {allowExpressions: true}],
			'@typescript-eslint/no-unnecessary-condition': ['error', {allowConstantLoopConditions: true}],
			'no-restricted-syntax': [
				'error',
				{
					selector:
						'ImportDeclaration[source.value="ink"] > [imported.name=/^(Static|useCursor|useStdout|useStderr|useStdin)$/]',
					message: 'Ink has only stand-in streams, and each frame is the whole screen; see docs/terminal.md.',
				},
			],
		},
	},
	{
		files: ['test/**'],
		rules: {
			'no-restricted-syntax': [
				'error',
				{
					selector:
						'ExpressionStatement > CallExpression:matches([callee.object.name="fc"][callee.property.name="assert"], [callee.name="forAll"])',
					message: 'Await it, or the test passes before the property has been checked.',
				},
			],
		},
	},
	{files: ['**/*.cjs'], languageOptions: {sourceType: 'commonjs'}},
	layer('common', [...aboveGames, ...folders('games', 'search')]),
	layer('search', [...aboveGames, ...folders('games')]),
	layer('games', aboveGames),
	games.map(game =>
		layer(`games/${game}`, [...aboveGames, ...folders(...games.filter(other => other !== game))]),
	),
	features.map(feature =>
		layer(feature, [...aboveMatch, ...folders('app', 'friends', ...games), '**/games/registry.js']),
	),
	layer('friends', [...react, ...frontEnds, ...folders('app', 'storage', 'threads', 'bots', 'arena')]),
	layer('app', [...react, ...frontEnds]),
	layer('bots', [...besideLibrary, ...folders('arena', 'threads', ...games)]),
	layer('arena', [...besideLibrary, ...folders(...games)]),
	layer('threads', [...react, ...frontEnds, ...folders('storage')]),
	layer('storage', [...react, ...frontEnds, ...folders('threads')]),
	['index.ts', 'library'].map(place => layer(place, besideLibrary)),
	layer('plain', [...react, ...folders('commands', 'ui', 'terminal', 'storage', 'threads')]),
	layer('terminal', folders('commands', 'ui', 'plain', 'app', ...features, 'games', 'storage', 'threads')),
	layer('ui', folders('commands', 'plain', 'storage', 'threads')),
);
