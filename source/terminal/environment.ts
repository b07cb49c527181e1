/** Adjusts the variables that Ink and chalk read as they load. Call it before importing either. */
export function prepareEnvironment(env: Record<string, string | undefined>): void {
	// With the first two Ink draws no frames, and with the last it looks for its developer tools.
	delete env.CI;
	delete env.CONTINUOUS_INTEGRATION;
	delete env.DEV;
	if (env.NO_COLOR) env.FORCE_COLOR = '0';
}
