/* The warnings of the runs, reworded for a report's reader. */
#include "report/sections/section.h"

#include "expr/form.h"
#include "model/block-language.h"

static char *
replace (char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DOTALL, 0, NULL);
  char *result = g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);

  g_free (text);
  return result;
}

/* The warning, with its cause in place of its text if that is a negative time. */
static char *
add_cause (const TrzModel *model, const TrzProblem *problem)
{
  const TrzElement *node = trz_model_find_node (model, problem->place.node);

  if (!node || !problem->place.field || !g_str_equal (problem->code, "negative-time"))
    return g_strdup (problem->message);

  const char *time = trz_element_get (node, problem->place.field);
  g_autoptr (TrzForm) form = time ? trz_form_split (time) : NULL;
  return replace (
      g_strdup (problem->message), "(?<=: )[^:]*$",
      form && form->distribution->id == TRZ_DISTRIBUTION_NORMAL
          ? _ ("the normal distribution has a tail below zero, and the negative times drawn from "
               "it were taken as 0")
          : _ ("the expression for a time gave negative values, which were taken as 0"));
}

/* The node's code, the field's name in the file, and the cure that ends a message of several
 * sentences, are for the program's user. */
static char *
state_fault (const TrzModel *model, const TrzProblem *problem)
{
  const gboolean is_of_blocks = trz_model_has_statements (model);
  g_autofree char *numbered =
      g_strdup_printf (is_of_blocks ? _ ("block %s") : _ ("node %s"), "\\1");
  char *fault = add_cause (model, problem);

  fault = replace (fault, "^(.*)\\. \\p{Lu}.*$", "\\1");
  fault = replace (fault, "^([^:]*), (\\p{L}[\\p{L} ]*)(?: \\([a-z-]+\\))?: ", "\\1 (\\l\\2): ");
  fault = replace (fault, "^\\p{Lu}+ (\\d+)", numbered);
  fault = replace (fault, ": (\\p{Lu} ?\\p{Ll})", ": \\l\\1");
  return replace (fault, "\\.$", "");
}

static int
compare_nodes (gconstpointer a, gconstpointer b)
{
  const guint first = (*(const TrzProblem *const *) a)->place.node;
  const guint second = (*(const TrzProblem *const *) b)->place.node;

  return (first > second) - (first < second);
}

/* States the first of the problems, which are in the order of their nodes, and removes it with all
 * the others of which the same is said. */
static char *
take_fault (const TrzModel *model, GPtrArray *problems)
{
  const gboolean is_of_blocks = trz_model_has_statements (model);
  const TrzProblem *first = g_ptr_array_steal_index (problems, 0);
  g_autofree char *fault = state_fault (model, first);
  const char *what = strstr (fault, ": ");
  g_autoptr (GString) others = g_string_new (NULL);
  guint last = first->place.node;

  for (guint i = 0; i < problems->len;)
    {
      const guint node = trz_problems_get (problems, i)->place.node;
      g_autofree char *other = state_fault (model, trz_problems_get (problems, i));

      if (!g_str_equal (other, fault) && !(what && last && g_str_has_suffix (other, what)))
        {
          i++;
          continue;
        }
      if (node != last)
        g_string_append_printf (others, ", %u", node);
      last = node;
      g_ptr_array_remove_index (problems, i);
    }
  return others->len > 0 && what
             ? g_strdup_printf (is_of_blocks ? _ ("in blocks %u%s %s") : _ ("in nodes %u%s %s"),
                                first->place.node, others->str, what + strlen (": "))
             : g_steal_pointer (&fault);
}

void
trz_section_warnings (const TrzComposer *composer)
{
  const GPtrArray *sweeps = composer->runs->sweeps;
  g_autoptr (GPtrArray) faults = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) problems = g_ptr_array_new ();

  g_ptr_array_extend (problems, composer->runs->study->warnings, NULL, NULL);
  for (guint i = 0; i < sweeps->len; i++)
    g_ptr_array_extend (problems, ((const TrzSweep *) sweeps->pdata[i])->warnings, NULL, NULL);
  g_ptr_array_sort (problems, compare_nodes);
  while (problems->len > 0)
    g_ptr_array_add (faults, take_fault (composer->model, problems));

  if (faults->len == 1)
    trz_report_say (composer->report, _ ("One fact bears on the results: %s."),
                    (const char *) faults->pdata[0]);
  if (faults->len > 1)
    {
      trz_report_say (composer->report, "%s", _ ("These facts bear on the results:"));
      trz_section_add_list (composer, faults);
    }
}
