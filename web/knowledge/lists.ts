/** What was typed with commas between. */
export const splitList = (text: string) =>
  text
    .split(/[,，、;；]/)
    .map((item) => item.trim())
    .filter(Boolean);
