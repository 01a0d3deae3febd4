import { useLocale } from '../../words/locale.ts';
import { en } from './words-en.ts';
import { zh } from './words-zh.ts';

export const useDraftWords = () => ({ en, zh })[useLocale().language];
