import type { Choice } from '../../server/protocol/chat.ts';
import { Button } from '../ui/button.tsx';
import { useControls } from './controls.ts';

export function Choices({ choices = [] }: { choices?: Choice[] }) {
  const { choose } = useControls();
  if (choices.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-1.5">
      {choices.map((choice) => (
        <Button key={JSON.stringify(choice)} className="wrap-anywhere text-left" onClick={() => choose(choice)}>
          {choice.label}
        </Button>
      ))}
    </div>
  );
}
