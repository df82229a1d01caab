#include "formats/listing/script.h"

static TrzScriptStep *
append (TrzListing *listing, TrzScript *script, TrzScriptStep content)
{
  TrzScriptStep *step = trz_listing_alloc (listing, sizeof *step);

  *step = content;
  step->previous = script->last;
  step->next = NULL;
  if (script->last)
    script->last->next = step;
  else
    script->first = step;
  script->last = step;
  return step;
}

void
trz_script_assign (TrzListing *listing, TrzScript *script, const char *target,
                   const TrzFormula *value)
{
  append (listing, script, (TrzScriptStep){ TRZ_SCRIPT_ASSIGN, target, value });
}

void
trz_script_command (TrzListing *listing, TrzScript *script, const TrzFormula *call)
{
  append (listing, script, (TrzScriptStep){ TRZ_SCRIPT_COMMAND, .formula = call });
}

TrzScriptStep *
trz_script_if (TrzListing *listing, TrzScript *script, const TrzFormula *condition)
{
  return append (listing, script, (TrzScriptStep){ TRZ_SCRIPT_IF, .formula = condition });
}

void
trz_script_extend (TrzListing *listing, TrzScript *script, const TrzScript *more)
{
  for (const TrzScriptStep *step = more->first; step; step = step->next)
    append (listing, script, *step);
}

static gboolean
assigns (const char *name, gconstpointer script)
{
  for (const TrzScriptStep *step = ((const TrzScript *) script)->first; step; step = step->next)
    if (g_strcmp0 (step->target, name) == 0 || assigns (name, &step->then)
        || assigns (name, &step->otherwise))
      return TRUE;
  return FALSE;
}

gboolean
trz_script_affects (const TrzScript *script, const TrzFormula *formula)
{
  return trz_formula_reads (formula, assigns, script);
}

static void print_script (const TrzScript *script, int indent, GString *text);

static void
print_block (const TrzScript *script, int indent, GString *text)
{
  g_string_append (text, "{\n");
  print_script (script, indent + 2, text);
  g_string_append_printf (text, "%*s}", indent, "");
}

static void
print_if (const TrzScriptStep *step, int indent, GString *text)
{
  const TrzScriptStep *alternative = step->otherwise.first;

  g_string_append (text, "if ");
  trz_formula_print (step->formula, text);
  g_string_append_c (text, ' ');
  print_block (&step->then, indent, text);
  if (!alternative)
    return;

  g_string_append (text, " else ");
  if (alternative->kind == TRZ_SCRIPT_IF && !alternative->next)
    print_if (alternative, indent, text);
  else
    print_block (&step->otherwise, indent, text);
}

static void
print_script (const TrzScript *script, int indent, GString *text)
{
  for (const TrzScriptStep *step = script->first; step; step = step->next)
    {
      g_string_append_printf (text, "%*s", indent, "");
      if (step->kind == TRZ_SCRIPT_ASSIGN)
        g_string_append_printf (text, "%s = ", step->target);
      if (step->kind == TRZ_SCRIPT_IF)
        print_if (step, indent, text);
      else
        trz_formula_print (step->formula, text);
      g_string_append_c (text, '\n');
    }
}

const char *
trz_script_text (TrzListing *listing, const TrzScript *script)
{
  g_autoptr (GString) text = g_string_new (NULL);

  print_script (script, 0, text);
  return trz_listing_keep (listing, g_strchomp (text->str), -1);
}
