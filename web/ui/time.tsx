import { useEffect, useState } from 'react';
import type { Timestamp } from '../../server/protocol/basics.ts';
import { useLocale } from '../words/locale.ts';

const TICK_MS = 20_000;

/** The present, and a new render often enough to keep "5 minutes ago" true. */
export function useNow() {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

interface TimeProps {
  at: Timestamp;
  className?: string;
}

export function Time({ at, className, children }: TimeProps & { children?: string }) {
  const { format } = useLocale();
  return (
    <time dateTime={at} title={format.exact(at)} className={className}>
      {children ?? format.moment(at)}
    </time>
  );
}

export function Ago(props: TimeProps) {
  const { words, format } = useLocale();
  return <Time {...props}>{format.relative(props.at, useNow()) ?? words.common.justNow}</Time>;
}
