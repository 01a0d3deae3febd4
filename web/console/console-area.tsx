import { Footprints, Puzzle, ScrollText, Sparkles } from 'lucide-react';
import { useLocale } from '../words/locale.ts';
import { Area, type AreaPage } from './area.tsx';
import AuditPage from './audit/audit-page.tsx';
import DraftsPage from './drafts/drafts-page.tsx';
import SkillsPage from './skills/skills-page.tsx';
import TracesPage from './traces/traces-page.tsx';

const pages: AreaPage[] = [
  { path: 'skills', icon: Puzzle, name: { en: 'Skills', zh: '技能' }, Content: SkillsPage },
  { path: 'drafts', icon: Sparkles, name: { en: 'Drafts', zh: '草稿' }, Content: DraftsPage },
  { path: 'traces', icon: Footprints, name: { en: 'Traces', zh: '追踪' }, Content: TracesPage },
  { path: 'audit', icon: ScrollText, name: { en: 'Audit log', zh: '审计日志' }, Content: AuditPage },
];

export default function ConsoleArea() {
  return <Area base="/console" name={useLocale().words.nav.console} pages={pages} />;
}
