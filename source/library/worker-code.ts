/**
 * The text of the library's worker. The build puts the bundle of worker.ts here, since a program that bundles the
 * library would leave a file behind. Unbuilt, the worker fails, and the library searches on its caller's thread.
 */
export const workerCode: string = 'throw new Error("The worker has not been built.");';
