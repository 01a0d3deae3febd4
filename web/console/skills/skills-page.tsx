export default function SkillsPage() {
  return null;
}
