import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { SavedReply, SavedReplyForm } from '../../server/protocol/handoffs.ts';
import { patch, post, remove } from '../client/api.ts';
import { refetch } from '../client/queries.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Input, Labelled, TextArea } from '../ui/fields.tsx';
import { Modal, ModalForm } from '../ui/modal.tsx';
import { Loaded } from '../ui/states.tsx';
import { Quote } from '../ui/text.tsx';
import { savedReplies, useSavedReplies } from './queries.ts';
import { useHandoffWords } from './words.ts';

function useChange<Input>(call: (input: Input) => Promise<unknown>, onDone: () => void) {
  const queries = useQueryClient();
  return useMutation({ mutationFn: call, onSuccess: () => refetch(queries, savedReplies).then(onDone) });
}

function Editor({ reply, onClose }: { reply?: SavedReply; onClose: () => void }) {
  const names = useHandoffWords().replies;
  const save = useChange(
    (form: SavedReplyForm) => (reply ? patch(`${savedReplies}/${reply.id}`, form) : post(savedReplies, form)),
    onClose,
  );
  return (
    <Modal title={reply ? names.edit(reply.title) : names.add} description={names.lead} onClose={onClose}>
      <ModalForm
        submit={names.save}
        saving={save}
        onSubmit={(field) => save.mutate({ title: field('title'), text: field('text') })}
      >
        <Labelled label={names.name}>
          {(control) => (
            <Input {...control} name="title" maxLength={80} autoComplete="off" defaultValue={reply?.title} />
          )}
        </Labelled>
        <Labelled label={names.text} hint={names.textHint}>
          {(control) => (
            <TextArea
              {...control}
              name="text"
              maxLength={2_000}
              defaultValue={reply?.text}
              className="control max-h-60 min-h-24"
            />
          )}
        </Labelled>
      </ModalForm>
    </Modal>
  );
}

function Deletion({ reply, onClose }: { reply: SavedReply; onClose: () => void }) {
  const names = useHandoffWords().replies;
  const deletion = useChange((id: string) => remove(`${savedReplies}/${id}`), onClose);
  return (
    <Modal title={names.remove(reply.title)} description={names.deleteLead} onClose={onClose}>
      <ModalForm submit={names.delete} look="danger" saving={deletion} onSubmit={() => deletion.mutate(reply.id)}>
        <Quote>{reply.text}</Quote>
      </ModalForm>
    </Modal>
  );
}

type Task = { to: 'edit'; reply?: SavedReply } | { to: 'delete'; reply: SavedReply };

export function SavedReplies({ onClose }: { onClose: () => void }) {
  const names = useHandoffWords().replies;
  const query = useSavedReplies();
  const [task, setTask] = useState<Task>();
  const backToList = () => setTask(undefined);

  const row = (reply: SavedReply) => (
    <li key={reply.id} className="flex items-center gap-0.5 py-2">
      <span className="min-w-0 flex-1 pr-2">
        <span className="block truncate font-medium">{reply.title}</span>
        <span className="block truncate text-muted text-sm">{reply.text}</span>
      </span>
      <IconButton icon={Pencil} label={names.edit(reply.title)} onClick={() => setTask({ to: 'edit', reply })} />
      <IconButton icon={Trash2} label={names.remove(reply.title)} onClick={() => setTask({ to: 'delete', reply })} />
    </li>
  );

  return (
    <Modal title={names.title} description={names.lead} onClose={onClose}>
      <Button icon={Plus} onClick={() => setTask({ to: 'edit' })}>
        {names.add}
      </Button>
      <Loaded query={query}>
        {({ replies }) =>
          replies.length === 0 ? (
            <p className="mt-4 text-muted">{names.none}</p>
          ) : (
            <ul className="mt-4 -mb-2 divide-y border-t">{replies.map(row)}</ul>
          )
        }
      </Loaded>
      {task?.to === 'edit' && <Editor reply={task.reply} onClose={backToList} />}
      {task?.to === 'delete' && <Deletion reply={task.reply} onClose={backToList} />}
    </Modal>
  );
}
