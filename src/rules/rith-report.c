#include "rules/rith-report.h"

RithReport *
rith_report_new (void)
{
  RithReport *report = g_new0 (RithReport, 1);

  report->captures = g_array_new (FALSE, FALSE, sizeof (RithCapture));
  report->escapes = g_array_new (FALSE, FALSE, sizeof (RithThreat));
  report->demands = g_array_new (FALSE, FALSE, sizeof (RithThreat));
  return report;
}

RithReport *
rith_report_copy (const RithReport *report)
{
  RithReport *copy = rith_report_new ();

  copy->move = report->move;
  copy->mover = report->mover;
  g_array_append_vals (copy->captures, report->captures->data, report->captures->len);
  g_array_append_vals (copy->escapes, report->escapes->data, report->escapes->len);
  g_array_append_vals (copy->demands, report->demands->data, report->demands->len);
  return copy;
}

void
rith_report_free (RithReport *report)
{
  g_array_unref (report->captures);
  g_array_unref (report->escapes);
  g_array_unref (report->demands);
  g_free (report);
}

guint
rith_report_get_n_captures (const RithReport *report)
{
  return report->captures->len;
}

const RithCapture *
rith_report_get_capture (const RithReport *report, guint index)
{
  g_return_val_if_fail (index < report->captures->len, NULL);

  return &g_array_index (report->captures, RithCapture, index);
}

guint
rith_report_get_n_escapes (const RithReport *report)
{
  return report->escapes->len;
}

const RithThreat *
rith_report_get_escape (const RithReport *report, guint index)
{
  g_return_val_if_fail (index < report->escapes->len, NULL);

  return &g_array_index (report->escapes, RithThreat, index);
}

guint
rith_report_get_n_demands (const RithReport *report)
{
  return report->demands->len;
}

const RithThreat *
rith_report_get_demand (const RithReport *report, guint index)
{
  g_return_val_if_fail (index < report->demands->len, NULL);

  return &g_array_index (report->demands, RithThreat, index);
}
