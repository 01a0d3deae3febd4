import { spotClusters } from '../desk/knowledge/outages/clusters.ts';
import { spreadAllNews } from '../desk/knowledge/outages/news.ts';
import { endMaintenance } from '../desk/knowledge/outages/post.ts';
import type { Job, JobContext } from './scheduler.ts';

export const outageJobs = ({ desk }: JobContext): Job[] => [
  { name: 'spot clusters', schedule: '*/20 * * * * *', run: () => spotClusters(desk) },
  // A handler's update is spread at once. This ends maintenance, and finishes what a stopped server began.
  {
    name: 'spread outage news',
    schedule: '* * * * *',
    run: () => endMaintenance(desk).then(() => spreadAllNews(desk)),
  },
];
