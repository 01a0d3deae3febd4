import type { Define } from '../define-model.ts';
import type { ArticleRecord, ServiceRecord } from '../records.ts';

export const knowledgeModels = (define: Define) => ({
  articles: define<ArticleRecord>('articles', String),
  services: define<ServiceRecord>('services', String),
});
