import { Star } from 'lucide-react';
import { useState } from 'react';
import type { TicketDetail } from '../../server/protocol/tickets.ts';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { Labelled, TextArea } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Problem } from '../ui/states.tsx';
import { useCommand } from './commands.ts';
import { Panel } from './panel.tsx';
import { useTicketWords } from './words.ts';

const scores = [1, 2, 3, 4, 5];
const starClass = (lit: boolean) => (lit ? 'fill-accent-ink text-accent-ink' : 'text-muted');

export function RatingForm({ ticket }: { ticket: TicketDetail }) {
  const names = useTicketWords().rating;
  const command = useCommand(ticket);
  const [score, setScore] = useState(0);
  return (
    <Form
      className="grid gap-3 rounded-xl border border-accent/25 bg-accent-soft/40 p-4"
      busy={command.isPending}
      onSubmit={(field) => command.mutate({ action: 'rate', score, text: field('text').trim() || undefined })}
    >
      <fieldset>
        <legend className="font-semibold">{names.ask}</legend>
        <div className="mt-1 -ml-1.5 flex items-center">
          {scores.map((value) => (
            <label
              key={value}
              className="relative rounded-lg p-1.5 outline-accent-ink hover:bg-accent-soft has-focus-visible:outline-2"
            >
              <input
                type="radio"
                name="score"
                required
                aria-label={`${names.outOf(value)}: ${names.scores[value - 1]}`}
                className="absolute inset-0 size-full cursor-pointer opacity-0"
                onChange={() => setScore(value)}
              />
              <Star className={classes('size-6', starClass(value <= score))} />
            </label>
          ))}
          <span aria-hidden className="ml-2 text-muted text-sm">
            {names.scores[score - 1]}
          </span>
        </div>
      </fieldset>
      {score > 0 && (
        <>
          <Labelled label={names.comment} optional>
            {(control) => <TextArea {...control} name="text" className="control max-h-60 min-h-16" />}
          </Labelled>
          <Problem error={command.error} />
          <Button type="submit" look="primary" busy={command.isPending} className="justify-self-start">
            {names.submit}
          </Button>
        </>
      )}
    </Form>
  );
}

/** The words that came with it are in the timeline. */
export function Rating({ score }: { score: number }) {
  const names = useTicketWords().rating;
  return (
    <Panel title={names.title}>
      <p className="flex items-center gap-2">
        <span role="img" aria-label={names.outOf(score)} className="flex gap-0.5">
          {scores.map((value) => (
            <Star key={value} className={starClass(value <= score)} />
          ))}
        </span>
        {names.scores[score - 1]}
      </p>
    </Panel>
  );
}
