import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass, type Look } from './button.tsx';
import { classes } from './classes.ts';

interface DownloadButtonProps {
  path: string;
  look?: Look;
  className?: string;
  children: ReactNode;
}

/** A link, so that the browser streams a file of any size to disk and shows its progress. */
export function DownloadButton({ path, look, className, children }: DownloadButtonProps) {
  return (
    <a href={path} download className={classes(buttonClass(look), className)}>
      <Download />
      {children}
    </a>
  );
}
