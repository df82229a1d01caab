#include "engine/reason.h"

void
trz_reason_say (TrzReason *reason, const char *format, ...)
{
  va_list arguments;

  if (!reason->text)
    return;

  if (reason->text->len > 0)
    g_string_append (reason->text, "; ");
  va_start (arguments, format);
  g_string_append_vprintf (reason->text, format, arguments);
  va_end (arguments);
}
