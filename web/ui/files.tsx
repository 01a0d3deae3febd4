import { Download, FileText, Upload } from 'lucide-react';
import { type DragEvent, type ReactNode, useState } from 'react';
import type { FileRef } from '../../server/protocol/tickets.ts';
import { useLocale } from '../words/locale.ts';
import { classes } from './classes.ts';

const PREVIEWED = /^image\/(png|jpeg|gif|webp|avif)$/;

function FileLink({ file }: { file: FileRef }) {
  const { words, format } = useLocale();
  const [previewed, setPreviewed] = useState(PREVIEWED.test(file.type));
  const href = `/api/files/${file.id}`;
  return (
    <div className="card max-w-64 overflow-hidden rounded-lg text-sm">
      {previewed && (
        <a href={href} target="_blank" rel="noreferrer" className="block cursor-zoom-in -outline-offset-2">
          <img
            src={href}
            alt={words.common.view(file.name)}
            loading="lazy"
            onError={() => setPreviewed(false)}
            className="h-36 w-64 border-b bg-wash object-contain"
          />
        </a>
      )}
      <a href={href} download={file.name} className="row flex items-center gap-2 px-2.5 py-1.5">
        {previewed ? <Download className="text-muted" /> : <FileText className="text-muted" />}
        <span className="truncate font-medium">{file.name}</span>
        <span className="ml-auto shrink-0 text-muted text-xs">{format.bytes(file.size)}</span>
      </a>
    </div>
  );
}

export function Files({ files = [], className }: { files?: FileRef[]; className?: string }) {
  if (files.length === 0) return null;
  return (
    <ul className={classes('flex flex-wrap items-start gap-2', className)}>
      {files.map((file) => (
        <li key={file.id}>
          <FileLink file={file} />
        </li>
      ))}
    </ul>
  );
}

interface DropZoneProps {
  /** Without it, files are not taken. */
  onFiles?: (files: File[]) => void;
  className?: string;
  children: ReactNode;
}

export function DropZone({ onFiles, className, children }: DropZoneProps) {
  const { words } = useLocale();
  const [over, setOver] = useState(false);
  const whenFiles = (handle: (event: DragEvent) => void) => (event: DragEvent) => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    handle(event);
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the attach button does the same from the keyboard
    <div
      className={classes('relative', className)}
      onDragOver={whenFiles(() => setOver(Boolean(onFiles)))}
      onDragLeave={() => setOver(false)}
      onDrop={whenFiles((event) => {
        setOver(false);
        onFiles?.([...event.dataTransfer.files]);
      })}
    >
      {children}
      {over && (
        <div className="pointer-events-none absolute inset-2 z-20 flex items-center justify-center gap-2 rounded-xl border-2 border-accent border-dashed bg-accent-soft/90 font-medium text-accent-ink">
          <Upload />
          {words.composer.drop}
        </div>
      )}
    </div>
  );
}
