import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/states.tsx';
import { useLocale } from '../words/locale.ts';

function Crashed() {
  const { words } = useLocale();
  return (
    <Empty icon={TriangleAlert} title={words.common.crashed} hint={words.common.crashedHint}>
      <Button onClick={() => location.reload()}>{words.common.reload}</Button>
    </Empty>
  );
}

/** Also catches a page whose script cannot be fetched, as after an upgrade. */
export class CrashBoundary extends Component<{ children: ReactNode }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    return this.state.crashed ? <Crashed /> : this.props.children;
  }
}
