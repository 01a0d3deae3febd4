import { promisify } from 'node:util';

import type { Response } from 'express';
import multer, { MulterError } from 'multer';
import Type from 'typebox';
import type { Actor } from '../../desk/change.ts';
import { type ImportFile, previewImport, runImport, tooLarge } from '../../desk/moving/import.ts';
import { listPeople } from '../../desk/people.ts';
import { requireOperator } from '../../desk/policy.ts';
import { unreadable } from '../../desk/sheet.ts';
import { siteOf } from '../../desk/sla/policy.ts';
import {
  dateOrders,
  type ImportLine,
  importEncodings,
  importFields,
  importKinds,
  importLimits,
} from '../../protocol/imports.ts';
import { realAddress } from '../../protocol/people.ts';
import { sendCsv } from '../csv.ts';
import { explain, notFound } from '../errors.ts';
import { type Call, forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { validator } from '../validate.ts';

const lines = 'application/x-ndjson';

export const readImportOptions = validator(
  Type.Partial(
    Type.Object({
      encoding: Type.Enum(importEncodings),
      columns: Type.Record(
        Type.String(),
        Type.Enum(['ignore', ...new Set([...importFields.people, ...importFields.tickets])]),
      ),
      values: Type.Record(Type.String(), Type.Record(Type.String(), Type.String(), { maxProperties: 200 })),
      dateOrder: Type.Enum(dateOrders),
      timeZone: Type.String(),
      grantRoles: Type.Boolean(),
    }),
  ),
);

export function importRoutes({ desk, log }: Services): Route[] {
  /** The import goes on if its caller leaves. */
  async function runAloud(actor: Actor, file: ImportFile, response: Response): Promise<undefined> {
    function say(line: ImportLine) {
      if (!response.headersSent) response.type(lines).set('X-Accel-Buffering', 'no');
      response.write(`${JSON.stringify(line)}\n`);
    }
    try {
      say({ report: await runImport(desk, actor, file, (progress) => say({ progress })) });
    } catch (error) {
      if (!response.headersSent) throw error;
      say(explain(error, actor.person.language, log).body);
    }
    response.end();
  }

  return [
    forPeople('POST /api/imports/:kind/preview', async (call) => previewImport(desk, call.actor, await receive(call))),

    forPeople('POST /api/imports/:kind', async (call) => {
      const { actor, request, response } = call;
      const file = await receive(call);
      return request.accepts('json', lines) === lines ? runAloud(actor, file, response) : runImport(desk, actor, file);
    }),

    forPeople('GET /api/people.csv', async ({ actor, response }) => {
      const people = (await listPeople(desk, actor)).filter((person) => !person.removed && realAddress(person));
      const rows = people.map((person) => ({ ...person, site: siteOf(desk.sla, person.site).name }));
      return sendCsv(response, 'people.csv', ['name', 'email', 'role', 'team', 'site', 'language'], rows);
    }),
  ];
}

async function receive({ actor, request, response, param }: Call & { actor: Actor }): Promise<ImportFile> {
  requireOperator(actor.person);
  const kind = importKinds.find((each) => each === param('kind'));
  if (!kind) throw notFound();

  const form = multer({ defParamCharset: 'utf8', limits: { fileSize: importLimits.bytes, files: 1, fields: 1 } });
  try {
    await promisify(form.single('file'))(request, response);
  } catch (error) {
    throw error instanceof MulterError && error.code === 'LIMIT_FILE_SIZE' ? tooLarge() : badForm();
  }
  if (!request.file) throw badForm();
  const { originalname: name, buffer: bytes } = request.file;
  return { kind, name, bytes, options: readImportOptions(parseOptions(request.body.options)) };
}

function parseOptions(text = '{}'): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw badForm();
  }
}

const badForm = () =>
  unreadable(
    'Send a multipart form with the field "file" and, if you need it, JSON in "options".',
    '请通过 multipart 表单的“file”字段上传文件；如有选项，以 JSON 形式放在“options”字段中。',
  );
