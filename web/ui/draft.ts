import { useState } from 'react';
import { limits } from '../../server/protocol/basics.ts';
import type { FileRef } from '../../server/protocol/tickets.ts';
import { upload } from '../client/api.ts';
import { usePerson } from '../client/session.ts';
import { keepUnsent, useUnsent } from '../client/storage.ts';
import { useLocale } from '../words/locale.ts';

interface Contents {
  text: string;
  files: FileRef[];
}

const blank: Contents = { text: '', files: [] };

/** A message being written, saved under `name` at every change. `name` must not change while it is mounted. */
export function useDraft(name: string) {
  const { words, format, explain } = useLocale();
  const key = `${usePerson().id}.${name}`;
  const [contents, setContents] = useUnsent(localStorage, key, blank);
  const [uploading, setUploading] = useState<File[]>([]);
  const [problems, setProblems] = useState<string[]>([]);
  const report = (problem: string) => setProblems((earlier) => [...earlier, problem]);
  const isEmpty = contents.text.trim() === '' && contents.files.length === 0;

  async function attachOne(file: File) {
    if (file.size > limits.fileBytes) return report(words.composer.tooLarge(file.name, format.bytes(limits.fileBytes)));
    setUploading((others) => [...others, file]);
    try {
      const uploaded = await upload(file);
      setContents((now) => ({ ...now, files: [...now.files, uploaded] }));
    } catch (error) {
      report(`${file.name}: ${explain(error)}`);
    } finally {
      setUploading((all) => all.filter((other) => other !== file));
    }
  }

  const tooLong = contents.text.length > limits.messageCharacters;
  const lengthProblem = words.composer.tooLong(
    format.number(contents.text.length),
    format.number(limits.messageCharacters),
  );

  return {
    ...contents,
    uploading,
    ready: !isEmpty && !tooLong && uploading.length === 0,
    problem: tooLong ? lengthProblem : problems.join('\n'),

    setText: (text: string) => setContents((now) => ({ ...now, text })),
    detach: (file: FileRef) => setContents((now) => ({ ...now, files: now.files.filter(({ id }) => id !== file.id) })),

    attach(files: File[]) {
      const room = limits.filesInMessage - contents.files.length - uploading.length;
      setProblems(files.length > room ? [words.composer.tooMany(limits.filesInMessage)] : []);
      for (const file of files.slice(0, room)) void attachOne(file);
    },

    clear() {
      // A hand-off's box is gone by the time that its last reply is saved.
      keepUnsent(localStorage, key, null);
      setContents(blank);
      setProblems([]);
    },
  };
}

export type Draft = ReturnType<typeof useDraft>;
