import { useEffect, useRef } from 'react';
import { useMatch, useNavigate } from 'react-router';
import type { HandoffSummary } from '../../server/protocol/handoffs.ts';
import { usePerson } from '../client/session.ts';
import { needs, pageOf, useHandoffs } from './queries.ts';
import { useHandoffWords } from './words.ts';

/** Some phones have no such API, and every browser refuses it to a site without HTTPS. */
export const alertPermission = () => ('Notification' in window ? Notification.permission : 'denied');

function show(title: string, options: NotificationOptions, onClick: () => void) {
  try {
    const alert = new Notification(title, options);
    alert.onclick = () => {
      window.focus();
      alert.close();
      onClick();
    };
  } catch (error) {
    console.warn('This browser shows no alerts from a page.', error);
  }
}

/** The same for every tab, so that the desktop shows one alert for them all. */
const tagOf = ({ id, since, unansweredSince }: HandoffSummary) => `${id} ${unansweredSince ?? since}`;

/** Alerts a handler to someone new in the queue, if they are available, and to an answer that they owe. */
export function useAlerts(available: boolean) {
  const { alerts } = useHandoffWords();
  const me = usePerson();
  const navigate = useNavigate();
  const isAtQueue = useMatch('/handoffs') !== null;
  const handoffs = useHandoffs().data?.handoffs;
  const known = useRef<string[]>(null);

  useEffect(() => {
    if (!handoffs) return;
    const before = known.current;
    known.current = handoffs.map(tagOf);
    if (!before || alertPermission() !== 'granted' || (isAtQueue && document.hasFocus())) return;

    for (const handoff of handoffs) {
      const { person, reason, status, since, unansweredSince } = handoff;
      const tag = tagOf(handoff);
      if (before.includes(tag) || !needs(handoff, me)) continue;
      const open = () => void navigate(pageOf(handoff));
      if (status === 'waiting') {
        if (available) show(alerts.waiting(person.name), { tag, body: reason ?? '' }, open);
      } else if (unansweredSince !== since) {
        show(alerts.wrote(person.name), { tag }, open);
      }
    }
  }, [handoffs, available, isAtQueue, me, alerts, navigate]);
}
