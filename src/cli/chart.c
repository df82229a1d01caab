#include "base/i18n.h"
#include "base/spelling.h"
#include "cli/request.h"
#include "draw/chart-kinds.h"
#include "draw/chart-painter.h"

static GStrv
list_kinds (void)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < trz_chart_n_kinds (); i++)
    g_strv_builder_add (names, trz_chart_kind_get (i)->name);
  return g_strv_builder_end (names);
}

static TrzExit
refuse_kind (const TrzRequest *request, const char *name)
{
  g_auto (GStrv) kinds = list_kinds ();
  g_autofree char *advice = trz_spelling_advise (name ? name : "", (const char *const *) kinds);

  return name ? trz_request_misuse (request, _ ("There is no chart “%s”. %s"), name, advice)
              : trz_request_misuse (request, _ ("Name the chart with --kind. %s"), advice);
}

static TrzExit
save_chart (TrzRequest *request, const TrzChartKind *kind, const TrzStudy *study,
            const TrzElement *node)
{
  TrzChartSource source = { study->first, study->recording };
  const TrzNodeResult *shown = node ? trz_results_find_node (study->first, node->id) : NULL;
  g_autoptr (GError) error = NULL;

  if (shown && !kind->suits (source, shown))
    {
      g_autofree char *subject = trz_element_describe (node);
      return trz_request_misuse (request, _ ("%s has no “%s” chart. Choose another node."), subject,
                                 kind->name);
    }

  g_autoptr (TrzFigure) figure = trz_chart_figure (trz_chart_build (kind, source, shown));
  return trz_figure_save (figure, request->output, &error) ? TRZ_EXIT_DONE
                                                           : trz_request_fail (request, error);
}

static TrzExit
chart (TrzRequest *request, const TrzChartKind *kind, const char *node_name)
{
  const TrzElement *node = node_name ? trz_request_find_node (request, node_name) : NULL;

  if (node_name && !node)
    return TRZ_EXIT_USAGE;

  if (request->overrides.replications)
    trz_problems_add (request->problems, TRZ_SEVERITY_WARNING, "one-replication", (TrzPlace){ 0 },
                      _ ("A chart shows only the first replication. For another, change --seed."));
  trz_model_set (request->model, trz_model_run_settings (request->model), "replications", NULL);

  g_autoptr (TrzStudy) study = trz_request_study (request, (TrzStudyOptions){ .record = TRUE });
  return study ? save_chart (request, kind, study, node) : TRZ_EXIT_FAILED;
}

static TrzExit
perform (TrzRequest *request, char **arguments)
{
  g_auto (GStrv) kinds = list_kinds ();
  g_autofree char *kind_list = g_strjoinv (", ", kinds);
  g_autofree char *kind_name = NULL, *node_name = NULL;
  g_autoptr (GError) error = NULL;
  const GOptionEntry options[] = {
    { "kind", 0, 0, G_OPTION_ARG_STRING, &kind_name, kind_list, N_ ("KIND") },
    { "node", 0, 0, G_OPTION_ARG_STRING, &node_name, N_ ("The node to show, by name or number"),
      N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };

  if (!trz_request_parse (request, arguments, options))
    return TRZ_EXIT_USAGE;
  if (!trz_figure_format_of (request->output, NULL, &error))
    return trz_request_misuse (request, "%s", error->message);

  const TrzChartKind *kind = kind_name ? trz_chart_kind_find (kind_name) : NULL;
  if (!kind)
    return refuse_kind (request, kind_name);

  TrzExit opened = trz_request_open (request);
  return opened == TRZ_EXIT_DONE ? chart (request, kind, node_name) : opened;
}

const TrzCommand trz_chart_command = {
  .name = "chart",
  .summary = N_ ("Run the model and draw a chart as SVG, PDF or PNG"),
  .example = "bank.trz --kind length --node Line -o line.png",
  .takes = TRZ_TAKES_RUN_OPTIONS | TRZ_TAKES_OUTPUT,
  .perform = perform,
};
