import Type from 'typebox';

import type { Actor } from '../../desk/change.ts';
import { getDeskReport } from '../../desk/reports/desk-report.ts';
import { reportColumns, reportRows } from '../../desk/reports/rows.ts';
import { countOutcomes } from '../../dialog/outcomes.ts';
import { sendCsv } from '../csv.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { queryValidator } from '../validate.ts';

const filter = Type.Optional(Type.String({ maxLength: 200 }));
const readQuery = queryValidator(
  Type.Object({ period: Type.String({ maxLength: 100 }), site: filter, team: filter, category: filter }),
);

export function reportRoutes({ desk }: Services): Route[] {
  const read = ({ person }: Actor, query: object) => getDeskReport(desk, person, readQuery(query), countOutcomes);

  return [
    forPeople('GET /api/reports', ({ actor, request }) => read(actor, request.query)),

    forPeople('GET /api/reports.csv', async ({ actor, request, response }) => {
      const report = await read(actor, request.query);
      return sendCsv(response, `report-${report.period.replace('~', '-to-')}.csv`, reportColumns, reportRows(report));
    }),
  ];
}
