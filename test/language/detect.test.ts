import { expect, test } from 'vitest';
import { detectLanguage } from '../../server/language/detect.ts';

test.each([
  ['the dock died', 'en'],
  ['請幫我看看', 'zh'],
  ['Microsoft Teams Rooms打不开', 'zh'],
  ['please give it to 王小明', 'en'],
  ['I get this error: 系统找不到指定的文件，请重新安装后再试', 'en'],
  ['开机就报这个\nThe operating system was not found on any of the disks that are attached', 'zh'],
  ['IT-1042', undefined],
  ['ok', undefined],
  ['👍', undefined],
])('%s is %s', (text, language) => {
  expect(detectLanguage(text)).toBe(language);
});
