// Each view in words, so that a client that draws no cards still gets the whole answer.
import { isOpen } from '../../desk/tickets/record.ts';
import type { Formatter } from '../../language/format.ts';
import type { View, ViewName, Views } from '../../protocol/chat.ts';
import type { TicketSummary } from '../../protocol/tickets.ts';
import type { Phrases } from '../turn.ts';

interface Voice {
  phrases: Phrases;
  format: Formatter;
}

function ticketLine(ticket: TicketSummary, { phrases, format }: Voice): string {
  const facts = [
    format.status(ticket.status),
    phrases.priority(format.priority(ticket.priority)),
    ticket.assignee?.name ?? ticket.team ?? phrases.unassigned,
    ...(isOpen(ticket) && ticket.dueAt
      ? [ticket.overdue ? phrases.overdue : phrases.due(format.time(ticket.dueAt))]
      : []),
  ];
  return phrases.pair(`${ticket.key} ${ticket.title}`, phrases.list(facts));
}

const writers: { [Name in ViewName]: (data: Views[Name], voice: Voice) => string[] } = {
  text: () => [],
  ticket: ({ ticket }, voice) => [ticketLine(ticket, voice)],
  deadline: ({ ticket }, voice) => [ticketLine(ticket, voice)],
  tickets: ({ tickets, total }, voice) => [
    ...tickets.map((ticket, index) => `${index + 1}. ${ticketLine(ticket, voice)}`),
    ...(total > tickets.length ? [voice.phrases.andMore(total - tickets.length)] : []),
  ],
  history: ({ history }, { phrases, format }) =>
    history.map(({ at, summary, text, internal }) =>
      [format.time(at), internal && `[${phrases.internal}]`, summary, text && `“${text}”`].filter(Boolean).join(' '),
    ),
  notifications: ({ notifications }, { phrases, format }) =>
    notifications.map(({ at, channel, state, recipient, summary }) =>
      phrases.pair(`${format.time(at)} ${phrases.delivery[channel][state]} ${recipient.name}`, summary),
    ),
  report({ report }, { phrases, format }) {
    const { report: labels, pair, list } = phrases;
    const categories = report.byCategory.map(
      ({ category, count }) => `${category ? format.category(category) : labels.noCategory} ${count}`,
    );
    const levels = report.byPriority
      .filter(({ count }) => count > 0)
      .map(({ priority, count }) => `${format.priority(priority)} ${count}`);
    return [
      pair(labels.open, String(report.open)),
      report.slaMetPercent !== null && pair(labels.slaMet, `${report.slaMetPercent}%`),
      report.medianMinutesToSolve !== null && pair(labels.median, format.minutes(report.medianMinutesToSolve)),
      report.raised > 0 && pair(labels.byCategory, list(categories)),
      report.raised > 0 && pair(labels.byPriority, list(levels)),
      labels.previous(report.previous),
    ].filter((line) => line !== false);
  },
  articles: ({ articles: [best, ...others] }, { phrases }) => [
    ...(best ? [best.passage] : []),
    ...(others.length > 0 ? [phrases.pair(phrases.seeAlso, phrases.list(others.map(({ title }) => title)))] : []),
  ],
  services: ({ services }, { phrases }) =>
    services.map(
      ({ name, state, note }) => phrases.pair(name, phrases.service[state]) + (note ? phrases.bracketed(note) : ''),
    ),
};

export const viewLines = <Name extends ViewName>(view: View & { view: Name; data: Views[Name] }, voice: Voice) =>
  writers[view.view as Name](view.data, voice);

/** An event's words: a lead sentence, and the lines that a card would draw in their place. */
export const spelledOut = (headline: string, lines: string[]) =>
  lines.length > 0 ? { headline, text: [headline, ...lines].join('\n') } : { text: headline };

export const numbered = (options: { label: string }[]) => options.map(({ label }, index) => `${index + 1}. ${label}`);
