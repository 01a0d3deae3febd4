export async function benchRuntime(): Promise<void> {}
