import { useState } from 'react';
import { languages } from '../../../server/protocol/basics.ts';
import { type Webhook, webhookFormats, webhookTopics } from '../../../server/protocol/delivery.ts';
import { patch, post, remove } from '../../client/api.ts';
import { useChange } from '../../client/change.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox, Input, Labelled, Select } from '../../ui/fields.tsx';
import { Modal, ModalForm, RemovalDialog } from '../../ui/modal.tsx';
import { languageNames, useLocale } from '../../words/locale.ts';
import { statusPath } from './parts.tsx';
import { useDeliveryWords } from './words.ts';

type Field = (name: string) => string;

interface DialogProps {
  webhook: Webhook;
  onClose: () => void;
}

const readEditable = (field: Field) => ({
  name: field('name'),
  language: field('language'),
  topics: webhookTopics.filter(field),
});

function NameField({ name }: { name?: string }) {
  return (
    <Labelled label={useDeliveryWords().webhooks.name}>
      {(control) => <Input {...control} name="name" defaultValue={name} maxLength={100} autoComplete="off" />}
    </Labelled>
  );
}

function ContentFields({ webhook }: { webhook?: Webhook }) {
  const words = useDeliveryWords().webhooks;
  const { language } = useLocale();
  const [topics, setTopics] = useState(webhook?.topics ?? [...webhookTopics]);
  const options = languages.map((value) => ({ value, label: languageNames[value] }));
  return (
    <>
      <Labelled label={words.language}>
        {(control) => (
          <Select {...control} name="language" options={options} defaultValue={webhook?.language ?? language} />
        )}
      </Labelled>
      <fieldset className="flex flex-wrap gap-x-4 gap-y-1">
        <legend className="mb-1 font-medium text-sm">{words.sends}</legend>
        {webhookTopics.map((topic) => (
          <Checkbox
            key={topic}
            name={topic}
            label={words.topics[topic]}
            checked={topics.includes(topic)}
            ref={(box) => box?.setCustomValidity(topics.length > 0 ? '' : words.noTopic)}
            onChange={({ target }) =>
              setTopics(target.checked ? [...topics, topic] : topics.filter((each) => each !== topic))
            }
          />
        ))}
      </fieldset>
    </>
  );
}

function NewSecret({ secret, onClose }: { secret: string; onClose: () => void }) {
  const words = useDeliveryWords().webhooks;
  return (
    <div className="grid gap-4">
      <Labelled label={words.secret} hint={words.secretHint}>
        {({ required, ...control }) => (
          <Input {...control} readOnly autoFocus value={secret} onFocus={({ target }) => target.select()} />
        )}
      </Labelled>
      <Button look="primary" className="justify-self-end" onClick={onClose}>
        {words.done}
      </Button>
    </div>
  );
}

export function AddDialog({ onClose }: Pick<DialogProps, 'onClose'>) {
  const words = useDeliveryWords().webhooks;
  const [format, setFormat] = useState('slack');
  const add = useChange([statusPath], (body: object) => post<{ secret: string | null }>('/api/webhooks', body));
  // Slack and Teams check no signature, so their secret is of no use to anyone.
  const showsSecret = format === 'generic';
  const formats = webhookFormats.map((value) => ({ value, label: words.formats[value] }));

  function submit(field: Field) {
    const body = { ...readEditable(field), format, url: field('url'), secret: field('secret') };
    add.mutate(body, { onSuccess: () => showsSecret || onClose() });
  }

  return (
    <Modal title={words.add} description={words.addLead} onClose={onClose}>
      {showsSecret && add.data?.secret ? (
        <NewSecret secret={add.data.secret} onClose={onClose} />
      ) : (
        <ModalForm submit={words.add} saving={add} onSubmit={submit}>
          <NameField />
          <Labelled label={words.format}>
            {(control) => (
              <Select
                {...control}
                options={formats}
                value={format}
                onChange={({ target }) => setFormat(target.value)}
              />
            )}
          </Labelled>
          <Labelled label={words.url} hint={words.urlHint}>
            {(control) => <Input {...control} name="url" type="url" placeholder="https://" autoComplete="off" />}
          </Labelled>
          {format === 'feishu' && (
            <Labelled label={words.secret} hint={words.feishuHint} optional>
              {(control) => <Input {...control} name="secret" maxLength={200} autoComplete="off" />}
            </Labelled>
          )}
          <ContentFields />
        </ModalForm>
      )}
    </Modal>
  );
}

export function EditDialog({ webhook, onClose }: DialogProps) {
  const words = useDeliveryWords().webhooks;
  const save = useChange([statusPath], (edit: object) => patch(`/api/webhooks/${webhook.id}`, edit));
  return (
    <Modal title={words.edit(webhook.name)} description={webhook.host} onClose={onClose}>
      <ModalForm
        submit={words.save}
        saving={save}
        onSubmit={(field) => save.mutate(readEditable(field), { onSuccess: onClose })}
      >
        <NameField name={webhook.name} />
        <ContentFields webhook={webhook} />
      </ModalForm>
    </Modal>
  );
}

export function RemoveDialog({ webhook, onClose }: DialogProps) {
  const words = useDeliveryWords().webhooks;
  const removal = useChange([statusPath], () => remove(`/api/webhooks/${webhook.id}`));
  return (
    <RemovalDialog
      title={words.remove(webhook.name)}
      description={words.removeLead}
      onClose={onClose}
      submit={words.confirmRemove}
      removal={removal}
    />
  );
}
