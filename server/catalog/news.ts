// What operators are told about skills.
import type { Localized } from '../protocol/basics.ts';

const listed = (asks: Localized[]) => ({
  en: asks.map(({ en }) => ` ${en}`).join(''),
  zh: asks.map(({ zh }) => zh).join(''),
});

export const news = {
  waiting: (skill: string, version: string, asks: Localized[]): Localized => ({
    en: `Version ${version} of the skill ${skill} waits for your approval on the Skills page.${listed(asks).en}`,
    zh: `技能 ${skill} 的版本 ${version} 正在“技能”页面等待你审批。${listed(asks).zh}`,
  }),
  arrived: (skill: string, asks: Localized[]): Localized => ({
    en: `The skill ${skill} was added from files, and is in use.${listed(asks).en}`,
    zh: `已从文件添加技能 ${skill}，现已启用。${listed(asks).zh}`,
  }),
  rolledBack: (skill: string, version: string, why: Localized): Localized => ({
    en: `Version ${version} of the skill ${skill} was rolled back. ${why.en}`,
    zh: `技能 ${skill} 的版本 ${version} 已回滚。${why.zh}`,
  }),
};
