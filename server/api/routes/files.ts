import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';

import { create as contentDisposition } from 'content-disposition';
import type { Request, Response } from 'express';
import { MongoError } from 'mongodb';
import multer from 'multer';
import { RateLimiterMemory } from 'rate-limiter-flexible';

import type { Actor } from '../../desk/change.ts';
import type { Desk } from '../../desk/desk.ts';
import { openFile, saveFile } from '../../desk/files.ts';
import { Refusal } from '../../platform/errors.ts';
import type { FileRef } from '../../protocol/tickets.ts';
import { spend } from '../rate-limit.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';

/** The only types that a browser may show: none of them can hold a script. */
const pictureTypes = ['image/png', 'image/jpeg', 'image/gif', 'image/webp', 'image/avif'];

export function fileRoutes({ desk }: Services): Route[] {
  const uploads = new RateLimiterMemory({ points: 60, duration: 60 });

  return [
    forPeople('POST /api/files', async ({ actor, request, response }) => {
      await spend(uploads, actor.person.id, { en: 'uploads', zh: '上传' });
      return { file: await receive(desk, actor, request, response) };
    }),

    forPeople('GET /api/files/:id', async ({ actor, response, param }) => {
      const { file, stream } = await openFile(desk, actor, param('id'));
      const isPicture = pictureTypes.includes(file.type);
      response.set({
        'Content-Type': isPicture ? file.type : 'application/octet-stream',
        'Content-Length': file.size,
        'Content-Disposition': contentDisposition(file.name, { type: isPicture ? 'inline' : 'attachment' }),
        'Content-Security-Policy': "default-src 'none'; sandbox",
      });
      await pipeline(stream, response);
      return undefined;
    }),
  ];
}

/** Streams the form's file straight into the desk, which enforces the size limit. */
async function receive(desk: Desk, actor: Actor, request: Request, response: Response): Promise<FileRef> {
  let saving: Promise<FileRef> | undefined;
  const storage: multer.StorageEngine = {
    _handleFile(_request, { originalname, mimetype, stream }, done) {
      saving = saveFile(desk, actor, { name: originalname, type: mimetype, stream });
      saving.then(() => done(), done);
    },
    _removeFile: (_request, _file, done) => done(null),
  };
  const form = multer({ storage, defParamCharset: 'utf8', limits: { files: 1, fields: 10, fieldSize: 1_000 } });
  const isReadable = await promisify(form.single('file'))(request, response).then(
    () => true,
    () => false,
  );
  const file = await saving?.catch((error) => {
    // Otherwise it was the form that broke off, which is the sender's fault and not ours.
    if (error instanceof Refusal || error instanceof MongoError) throw error;
  });
  if (isReadable && file) return file;
  throw new Refusal('invalid', {
    en: 'Send one file, as the field "file" of a multipart form.',
    zh: '请通过 multipart 表单的“file”字段上传一个文件。',
  });
}
