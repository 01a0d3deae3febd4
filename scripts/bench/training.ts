export async function benchTraining(): Promise<void> {}
