import { useLayoutEffect, useRef, useState } from 'react';

const NEAR_END_PX = 48;
const HEADROOM_PX = 12;

/** How far the box can scroll before its last `data-start` element begins to leave at the top. */
function roomToScroll(box: HTMLElement) {
  const start = [...box.querySelectorAll('[data-start]')].at(-1);
  if (!start) return box.scrollHeight;
  return Math.max(0, start.getBoundingClientRect().top - box.getBoundingClientRect().top - HEADROOM_PX);
}

/** Follows a scrolling box's new content until the reader scrolls up. An answer too tall to fit shows its beginning. */
export function useFollow() {
  const scroller = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const [away, setAway] = useState(false);

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box || !content.current) return;
    let lastTop = box.scrollTop;

    const onScroll = () => {
      // Growing content also leaves the end behind, so only a move upwards counts as leaving.
      if (box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX) following.current = true;
      else if (box.scrollTop < lastTop) following.current = false;
      lastTop = box.scrollTop;
      setAway(!following.current);
    };
    const sizes = new ResizeObserver(() => {
      if (following.current) box.scrollTop += roomToScroll(box);
      lastTop = box.scrollTop;
    });

    sizes.observe(box);
    sizes.observe(content.current);
    box.addEventListener('scroll', onScroll);
    return () => {
      sizes.disconnect();
      box.removeEventListener('scroll', onScroll);
    };
  }, []);

  function toEnd() {
    following.current = true;
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }

  return { scroller, content, away, toEnd };
}
