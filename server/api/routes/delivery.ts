import Type from 'typebox';

import { perform, run } from '../../desk/commit.ts';
import { dismissDeliveries, getDeliveryStatus, retryDeliveries, sendTestMail } from '../../desk/delivery/status.ts';
import { addWebhook, editWebhook, removeWebhook, testWebhook } from '../../desk/delivery/webhooks.ts';
import { setWeeklyReport } from '../../desk/reports/weekly.ts';
import { openMailer } from '../../platform/mail.ts';
import { NewWebhook, WebhookEdit } from '../../protocol/webhook-requests.ts';
import { forPeople, type Route } from '../route.ts';
import type { Services } from '../services.ts';
import { validator } from '../validate.ts';

const readWebhook = validator(NewWebhook);
const readWebhookEdit = validator(WebhookEdit);
const readWhich = validator(Type.Object({ id: Type.Optional(Type.String({ minLength: 1, maxLength: 100 })) }));
const readEdit = validator(Type.Object({ weeklyReport: Type.Boolean() }));

export function deliveryRoutes({ desk, settings, publicUrl }: Services): Route[] {
  const mailer = () => openMailer(settings, publicUrl);

  return [
    forPeople('GET /api/delivery', ({ actor }) => getDeliveryStatus(desk, actor, mailer())),
    forPeople('PATCH /api/delivery', ({ actor, request }) => run(desk, actor, setWeeklyReport, readEdit(request.body))),
    forPeople('POST /api/delivery/retry', ({ actor, request }) =>
      run(desk, actor, retryDeliveries, readWhich(request.body)),
    ),
    forPeople('POST /api/delivery/dismiss', ({ actor, request }) =>
      run(desk, actor, dismissDeliveries, readWhich(request.body)),
    ),
    forPeople('POST /api/delivery/test', ({ actor }) => sendTestMail(desk, actor, mailer(), publicUrl)),

    forPeople('POST /api/webhooks', ({ actor, request }) => {
      const webhook = readWebhook(request.body);
      // A refusal is audited with these values, so they leave out the address and the secret.
      return perform(desk, actor, 'addWebhook', { name: webhook.name }, () => addWebhook(desk, actor, webhook));
    }),
    forPeople('PATCH /api/webhooks/:id', ({ actor, request, param }) =>
      run(desk, actor, editWebhook, { ...readWebhookEdit(request.body), id: param('id') }),
    ),
    forPeople('DELETE /api/webhooks/:id', ({ actor, param }) => run(desk, actor, removeWebhook, { id: param('id') })),
    forPeople('POST /api/webhooks/:id/test', ({ actor, param }) => testWebhook(desk, actor, param('id'), publicUrl)),
  ];
}
