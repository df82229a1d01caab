/* Written as it goes, one node a line: a tree of a long study would be many times its size. */
#include "report/json.h"

#include "analysis/theory.h"
#include "base/number.h"
#include "nodes/gpss/gpss.h"

#include <json-glib/json-glib.h>
#include <math.h>

static void
append_string (GString *out, const char *text)
{
  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), text ? text : "");
  g_autofree char *quoted = json_to_string (node, FALSE);

  g_string_append (out, quoted);
}

static void
append_number (GString *out, double value)
{
  g_string_append (out, isfinite (value) ? trz_number_plain (value).text : "null");
}

static void
append_estimate (GString *out, const TrzStudy *study, TrzEstimate estimate)
{
  if (study->n_runs == 1)
    {
      append_number (out, estimate.mean);
      return;
    }

  g_string_append (out, "{\"mean\": ");
  append_number (out, estimate.mean);
  g_string_append (out, ", \"half_width\": ");
  append_number (out, estimate.half_width);
  g_string_append_c (out, '}');
}

static void
append_figure (GString *out, const TrzStudy *study, const char *key, TrzEstimate estimate)
{
  g_string_append_printf (out, ", \"%s\": ", key);
  append_estimate (out, study, estimate);
}

static void
begin_item (GString *out, guint index, const char *indent)
{
  g_string_append_printf (out, "%s\n%s  {", index ? "," : "", indent);
}

static void
end_list (GString *out, guint length, const char *indent)
{
  if (length > 0)
    g_string_append_printf (out, "\n%s", indent);
  g_string_append_c (out, ']');
}

static void
append_nodes (GString *out, const TrzStudy *study)
{
  g_string_append (out, "    \"nodes\": [");
  for (guint i = 0; i < study->n_nodes; i++)
    {
      const TrzElement *node = study->nodes[i].node;

      begin_item (out, i, "    ");
      g_string_append_printf (out, "\"id\": %u, \"type\": \"%s\", \"name\": ", node->id,
                              node->type->name);
      append_string (out, trz_element_get (node, "name"));
      for (guint s = 0; s < trz_type_n_statistics (node->type); s++)
        append_figure (out, study, trz_type_statistic (node->type, s)->key,
                       study->nodes[i].statistics[s]);
      g_string_append_c (out, '}');
    }
  end_list (out, study->n_nodes, "    ");
}

static void
append_classes (GString *out, const TrzStudy *study, const TrzEntitySummary *table)
{
  g_string_append (out, ", \"classes\": [");
  for (guint i = 0; i < table->entity->n_classes; i++)
    {
      g_string_append (out, i ? ", {\"limit\": " : "{\"limit\": ");
      append_number (out, table->entity->classes[i].limit);
      append_figure (out, study, "count", table->parts[i]);
      g_string_append_c (out, '}');
    }
  g_string_append_c (out, ']');
}

static void
append_cells (GString *out, const TrzStudy *study, const TrzEntitySummary *matrix)
{
  guint n_columns = matrix->entity->n_columns;

  g_string_append (out, ", \"cells\": [[");
  for (guint i = 0; i < matrix->entity->n_rows * n_columns; i++)
    {
      g_string_append (out, i == 0 ? "" : i % n_columns ? ", " : "], [");
      append_estimate (out, study, matrix->parts[i]);
    }
  g_string_append (out, "]]");
}

/* Adds to a list that has `length` items, and ends it. */
static void
append_entities (GString *out, const TrzStudy *study, TrzGpssClass class, guint length)
{
  const TrzEntityType *type = trz_gpss_entity_type (class);

  for (guint i = 0; i < study->entities->len; i++)
    {
      const TrzEntitySummary *summary = trz_study_entity (study, i);

      if (summary->entity->type != type)
        continue;
      begin_item (out, length++, "    ");
      g_string_append (out, "\"name\": ");
      append_string (out, summary->entity->name);
      for (guint s = 0; s < type->n_statistics; s++)
        append_figure (out, study, type->statistics[s].key, summary->statistics[s]);
      if (summary->entity->n_classes > 0)
        append_classes (out, study, summary);
      if (summary->entity->n_rows > 0)
        append_cells (out, study, summary);
      g_string_append_c (out, '}');
    }
  end_list (out, length, "    ");
}

static void
append_variables (GString *out, const TrzStudy *study)
{
  g_string_append (out, "    \"variables\": [");
  for (guint i = 0; i < study->n_variables; i++)
    {
      const TrzVariableSummary *variable = &study->variables[i];

      begin_item (out, i, "    ");
      g_string_append (out, "\"name\": ");
      append_string (out, variable->name);
      append_figure (out, study, "value", variable->value);
      append_figure (out, study, "mean", variable->mean);
      append_figure (out, study, "min", variable->min);
      append_figure (out, study, "max", variable->max);
      g_string_append_c (out, '}');
    }
  append_entities (out, study, TRZ_GPSS_SAVEVALUE, study->n_variables);
}

static gboolean
has_blocks (const TrzStudy *study)
{
  for (guint i = 0; i < study->n_nodes; i++)
    if (trz_type_is_block (study->nodes[i].node->type))
      return TRUE;
  return FALSE;
}

/* One run and the summary of many have the same shape. */
static void
append_figures (GString *out, const TrzStudy *study)
{
  g_string_append (out, "{\n    \"time\": ");
  append_estimate (out, study, study->time);
  g_string_append (out, ",\n");
  append_nodes (out, study);
  g_string_append (out, ",\n");
  append_variables (out, study);
  for (TrzGpssClass class = TRZ_GPSS_FACILITY; trz_gpss_entity_type (class); class ++)
    if (class != TRZ_GPSS_SAVEVALUE && has_blocks (study))
      {
        g_string_append_printf (out, ",\n    \"%s\": [", trz_gpss_entity_type (class)->key);
        append_entities (out, study, class, 0);
      }

  for (guint i = 0; i < study->earlier->len; i++)
    {
      g_string_append (out, i ? ", " : ",\n    \"earlier\": [");
      append_figures (out, study->earlier->pdata[i]);
      g_string_append (out, i + 1 == study->earlier->len ? "]" : "");
    }
  g_string_append (out, "\n  }");
}

static void
append_warnings (GString *out, const TrzProblems *warnings)
{
  g_string_append (out, "  \"warnings\": [");
  for (guint i = 0; i < warnings->len; i++)
    {
      const TrzProblem *warning = trz_problems_get (warnings, i);

      begin_item (out, i, "  ");
      g_string_append_printf (out, "\"code\": \"%s\", \"node\": ", warning->code);
      append_number (out, warning->place.node ? (double) warning->place.node : NAN);
      g_string_append (out, ", \"message\": ");
      append_string (out, warning->message);
      g_string_append_c (out, '}');
    }
  end_list (out, warnings->len, "  ");
}

static void
append_runs (GString *out, const GPtrArray *runs)
{
  g_string_append (out, "  \"runs\": [");
  for (guint i = 0; i < runs->len; i++)
    {
      g_autoptr (TrzStudy) run = trz_study_new_single (g_ptr_array_index (runs, i));

      g_string_append (out, i ? ", " : "");
      append_figures (out, run);
    }
  g_string_append_c (out, ']');
}

static void
append_theory (GString *out, TrzProgram *program)
{
  g_autoptr (TrzTheory) theory = trz_theory_new (program);
  guint length = 0;

  g_string_append (out, "  \"theory\": [");
  for (const TrzPrediction *node = theory->nodes; node < theory->nodes + theory->n_nodes; node++)
    {
      if (!node->formula)
        continue;

      begin_item (out, length++, "  ");
      g_string_append_printf (out, "\"id\": %u, \"exact\": %s", node->node->id,
                              node->is_exact ? "true" : "false");
      for (TrzPredicted figure = 0; figure < TRZ_N_PREDICTED; figure++)
        if (!isnan (node->figures[figure]))
          {
            g_string_append_printf (out, ", \"%s\": ", trz_predicted_key (figure));
            append_number (out, node->figures[figure]);
          }
      g_string_append_c (out, '}');
    }
  end_list (out, length, "  ");
}

static void
append_study (GString *out, const TrzStudy *study)
{
  append_theory (out, study->first->program);
  g_string_append (out, ",\n");
  append_runs (out, study->runs);
  if (study->n_runs > 1)
    {
      g_string_append (out, ",\n  \"summary\": ");
      append_figures (out, study);
    }
}

static GString *
begin_document (const TrzStudy *study, gboolean is_partial, const TrzProblems *warnings)
{
  GString *out = g_string_new ("{\n  \"model\": ");

  append_string (out, trz_element_get (trz_model_root (study->model), "name"));
  g_string_append_printf (out, ",\n  \"seed\": %" G_GUINT64_FORMAT ",\n%s",
                          trz_program_settings (study->first->program)->seed,
                          is_partial ? "  \"partial\": true,\n" : "");
  append_warnings (out, warnings);
  return g_string_append (out, ",\n");
}

char *
trz_study_to_json (const TrzStudy *study)
{
  g_return_val_if_fail (study->runs != NULL, NULL);

  GString *out = begin_document (study, study->is_partial, study->warnings);
  append_study (out, study);
  return g_string_free (g_string_append (out, "\n}\n"), FALSE);
}

static void
append_responses (GString *out, const TrzSweep *sweep, const TrzSweepPoint *point)
{
  g_string_append (out, "  \"responses\": [");
  for (guint i = 0; i < sweep->n_responses; i++)
    {
      begin_item (out, i, "  ");
      g_string_append (out, "\"expression\": ");
      append_string (out, sweep->responses[i].source);
      append_figure (out, point->study, "value", point->readings[i].value);
      append_figure (out, point->study, "change", point->readings[i].change);
      append_figure (out, point->study, "from_best", point->readings[i].from_best);
      g_string_append_c (out, '}');
    }
  end_list (out, sweep->n_responses, "  ");
}

static void
append_point (GString *out, const TrzSweep *sweep, const TrzSweepPoint *point)
{
  static const char *const verdicts[] = {
    [TRZ_VERDICT_NONE] = "null",       [TRZ_VERDICT_MISSES] = "\"misses\"",
    [TRZ_VERDICT_MEETS] = "\"meets\"", [TRZ_VERDICT_TIED] = "\"tied\"",
    [TRZ_VERDICT_BEST] = "\"best\"",
  };

  g_string_append (out, "{\n  \"parameters\": {");
  for (guint i = 0; i < sweep->n_factors; i++)
    {
      g_string_append (out, i ? ", " : "");
      append_string (out, sweep->factors[i].name);
      g_string_append (out, ": ");
      append_number (out, point->values[i]);
    }
  g_string_append_printf (out, "},\n  \"verdict\": %s,\n", verdicts[point->verdict]);
  append_responses (out, sweep, point);
  g_string_append (out, ",\n");
  append_study (out, point->study);
  g_string_append (out, "\n  }");
}

char *
trz_sweep_to_json (const TrzSweep *sweep)
{
  g_return_val_if_fail (sweep->points->study->runs != NULL, NULL);

  GString *out = begin_document (sweep->points->study, sweep->is_partial, sweep->warnings);
  g_string_append (out, "  \"points\": [");
  for (guint i = 0; i < sweep->n_points; i++)
    append_point (g_string_append (out, i ? ", " : ""), sweep, &sweep->points[i]);
  return g_string_free (g_string_append (out, "]\n}\n"), FALSE);
}
