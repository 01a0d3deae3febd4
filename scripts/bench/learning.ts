export async function benchLearning(): Promise<void> {}
