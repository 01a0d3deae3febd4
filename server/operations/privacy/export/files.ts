export interface ExportedFile {
  name: string;
  input: string | AsyncIterable<string | Uint8Array>;
}

export const jsonFile = (name: string, data: unknown) => ({ name, input: `${JSON.stringify(data, null, 2)}\n` });
