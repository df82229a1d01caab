#include "editor/key-commands.h"

#include "expr/source.h"
#include "model/references.h"

#include <string.h>

#define SEPARATORS "; \t\r\n"

static void
command_clear (gpointer data)
{
  g_free (((TrzKeyCommand *) data)->argument);
}

static void
add_if_command (GArray *commands, const TrzModel *model, const char *statement, gsize start)
{
  TrzReference call;

  if (!trz_source_read_command (statement, &call))
    return;

  TrzNodeName name = { call.name, call.id };
  TrzKeyCommand command = {
    .closes = call.function == TRZ_NODE_HOLD,
    .key = trz_model_resolve_node (model, name),
    .argument = trz_source_write_node (name),
    .start = start,
    .end = start + strlen (statement),
  };
  g_array_append_val (commands, command);
  g_free (call.name);
}

GArray *
trz_key_commands_list (const TrzModel *model, const char *action)
{
  g_auto (GStrv) statements = trz_source_split_statements (action);
  GArray *commands = g_array_new (FALSE, FALSE, sizeof (TrzKeyCommand));
  const char *rest = action;

  g_array_set_clear_func (commands, command_clear);
  for (char **statement = statements; *statement; statement++)
    {
      rest = strstr (rest, *statement);
      add_if_command (commands, model, *statement, rest - action);
      rest += strlen (*statement);
    }
  return commands;
}

static char *
splice (const char *action, gsize start, gsize end, gboolean closes, const char *argument)
{
  return g_strdup_printf ("%.*s%s(%s)%s", (int) start, action, closes ? "hold" : "rels", argument,
                          action + end);
}

char *
trz_key_commands_add (const char *action, gboolean closes, const char *argument)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (action ? action : ""));
  g_autofree char *before = g_strconcat (trimmed, *trimmed ? "\n" : "", NULL);

  return splice (before, strlen (before), strlen (before), closes, argument);
}

char *
trz_key_commands_change (const char *action, const TrzKeyCommand *command, gboolean closes,
                         const char *argument)
{
  return splice (action, command->start, command->end, closes, argument);
}

char *
trz_key_commands_remove (const char *action, const TrzKeyCommand *command)
{
  const char *after = action + command->end + strspn (action + command->end, SEPARATORS);
  gsize start = command->start;

  while (!*after && start > 0 && strchr (SEPARATORS, action[start - 1]))
    start--;
  return g_strdup_printf ("%.*s%s", (int) start, action, after);
}
