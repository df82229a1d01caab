#include "app/panel/chart-pane.h"

#include "app/export.h"
#include "app/panel/chart-view.h"
#include "app/shortcut.h"
#include "base/i18n.h"
#include "draw/chart-kinds.h"
#include "draw/chart-painter.h"
#include "report/chart-table.h"
#include "report/table-writers.h"

struct _TrzChartPane
{
  GtkBox parent_instance;

  GtkDropDown *kinds;
  GtkStringList *kind_names;
  GtkDropDown *nodes;
  GtkStringList *node_names;
  TrzChartView *view;

  TrzWorkspace *workspace;

  /* What the drop-down of nodes was filled for, and the id of each entry; 0 is all nodes. */
  TrzProgram *listed_program;
  const TrzChartKind *listed_kind;
  GArray *listed_ids;
  gboolean updating; /* a change of that drop-down is not the user's */

  /* Node ids, or 0. The first that suits the kind is shown; failing that, its default. */
  guint selected; /* on the diagram, since the chart was last shown */
  guint chosen;
  guint suggested; /* the default of an earlier frame: it must not jump about during a run */
};

G_DEFINE_FINAL_TYPE (TrzChartPane, trz_chart_pane, GTK_TYPE_BOX)

static guint used_signal;

static const TrzChartKind *
current_kind (const TrzChartPane *self)
{
  return trz_chart_kind_get (gtk_drop_down_get_selected (self->kinds));
}

static TrzChartSource
current_source (const TrzChartPane *self)
{
  const TrzFrame *frame = trz_workspace_frame (self->workspace);

  return (TrzChartSource){ frame->results, frame->recording };
}

static const TrzNodeResult *
find_suitable (const TrzChartPane *self, guint id)
{
  TrzChartSource source = current_source (self);
  const TrzNodeResult *node = id ? trz_results_find_node (source.results, id) : NULL;

  return node && current_kind (self)->suits (source, node) ? node : NULL;
}

/* NULL for a chart of all nodes, or of none. */
static const TrzNodeResult *
settle_node (TrzChartPane *self)
{
  const TrzChartKind *kind = current_kind (self);
  TrzChartSource source = current_source (self);

  if (kind->default_node && find_suitable (self, self->selected))
    self->chosen = self->selected;
  self->selected = 0;

  const TrzNodeResult *node = find_suitable (self, self->chosen);
  if (node || !kind->default_node)
    return node;

  if (source.results->state == TRZ_RUN_GOING)
    node = find_suitable (self, self->suggested);
  if (!node)
    node = kind->default_node (source);
  self->suggested = node ? node->node->id : 0;
  return node;
}

static void
list_nodes (TrzChartPane *self, const TrzChartKind *kind, TrzChartSource source)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  g_array_set_size (self->listed_ids, 0);
  if (!kind->default_node)
    {
      g_ptr_array_add (names, g_strdup (_ ("All nodes")));
      g_array_set_size (self->listed_ids, 1);
    }
  for (guint i = 0; i < source.results->n_nodes; i++)
    if (kind->suits (source, &source.results->nodes[i]))
      {
        const TrzElement *node = source.results->nodes[i].node;
        g_ptr_array_add (names, trz_chart_node_name (node));
        g_array_append_vals (self->listed_ids, &node->id, 1);
      }
  g_ptr_array_add (names, NULL);
  gtk_string_list_splice (self->node_names, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->node_names)),
                          (const char *const *) names->pdata);

  g_clear_pointer (&self->listed_program, trz_program_unref);
  self->listed_program = trz_program_ref (source.results->program);
  self->listed_kind = kind;
}

static void
show_node_choice (TrzChartPane *self, const TrzNodeResult *node)
{
  TrzChartSource source = current_source (self);

  self->updating = TRUE;
  if (self->listed_program != source.results->program || self->listed_kind != current_kind (self))
    list_nodes (self, current_kind (self), source);
  for (guint i = 0; i < self->listed_ids->len; i++)
    if (g_array_index (self->listed_ids, guint, i) == (node ? node->node->id : 0))
      gtk_drop_down_set_selected (self->nodes, i);
  self->updating = FALSE;
}

static TrzChart *
build_chart (TrzChartPane *self)
{
  const TrzNodeResult *node = settle_node (self);

  show_node_choice (self, node);
  return trz_chart_build (current_kind (self), current_source (self), node);
}

static void
refresh (TrzChartPane *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && trz_workspace_frame (self->workspace))
    trz_chart_view_show (self->view, build_chart (self));
}

static void
on_kind_chosen (TrzChartPane *self)
{
  /* A kind that can show all nodes starts with all. */
  if (!current_kind (self)->default_node)
    self->chosen = 0;
  refresh (self);
}

static void
on_node_chosen (TrzChartPane *self)
{
  guint position = gtk_drop_down_get_selected (self->nodes);

  if (self->updating || position >= self->listed_ids->len)
    return;

  self->chosen = g_array_index (self->listed_ids, guint, position);
  refresh (self);
}

static void
on_selection_changed (TrzChartPane *self, const TrzSelection *selection)
{
  /* Transactions seldom stay in these, so their charts would only push out a useful one. */
  const TrzTraits passed_through = TRZ_TRAIT_SOURCE | TRZ_TRAIT_SWITCH;
  const TrzElement *element =
      trz_selection_count (selection) == 1 ? trz_selection_get (selection, 0) : NULL;

  if (!element || element->type->traits & passed_through)
    return;

  self->selected = element->id;
  refresh (self);
}

static void
on_focus_entered (TrzChartPane *self)
{
  g_signal_emit (self, used_signal, 0);
}

static void
on_copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrzChartPane *self = TRZ_CHART_PANE (widget);
  g_autoptr (TrzFigure) figure = trz_chart_figure (build_chart (self));
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkContentProvider) content = trz_export_figure_content (figure, &error);

  if (content)
    gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
  trz_workspace_say (self->workspace, content ? _ ("Chart copied") : error->message);
}

void
trz_chart_pane_export (TrzChartPane *self)
{
  TrzChart *chart = build_chart (self);
  g_autoptr (TrzTable) table = trz_chart_table (chart);
  g_autofree char *csv = trz_table_to_csv (table);

  trz_export_figure_or_csv (GTK_WIDGET (self), self->workspace, table->title,
                            trz_chart_figure (chart), csv);
}

static void
trz_chart_pane_finalize (GObject *object)
{
  TrzChartPane *self = TRZ_CHART_PANE (object);

  g_clear_pointer (&self->listed_program, trz_program_unref);
  g_array_unref (self->listed_ids);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (trz_chart_pane_parent_class)->finalize (object);
}

static void
trz_chart_pane_class_init (TrzChartPaneClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  g_autoptr (GtkShortcut) copy = gtk_shortcut_new (trz_shortcut_trigger_new ("<Control>c"),
                                                   gtk_named_action_new ("chart.copy"));

  G_OBJECT_CLASS (class)->finalize = trz_chart_pane_finalize;
  used_signal = g_signal_new ("used", TRZ_TYPE_CHART_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "chart.copy", NULL, on_copy);
  gtk_widget_class_add_shortcut (widget_class, copy);

  g_type_ensure (TRZ_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tranzakt/Tranzakt/panel/chart-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, TrzChartPane, kinds);
  gtk_widget_class_bind_template_child (widget_class, TrzChartPane, kind_names);
  gtk_widget_class_bind_template_child (widget_class, TrzChartPane, nodes);
  gtk_widget_class_bind_template_child (widget_class, TrzChartPane, node_names);
  gtk_widget_class_bind_template_child (widget_class, TrzChartPane, view);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_node_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_entered);
  gtk_widget_class_bind_template_callback (widget_class, trz_chart_pane_export);
}

static void
trz_chart_pane_init (TrzChartPane *self)
{
  self->listed_ids = g_array_new (FALSE, TRUE, sizeof (guint));
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < trz_chart_n_kinds (); i++)
    gtk_string_list_append (self->kind_names, _ (trz_chart_kind_get (i)->label));
}

GtkWidget *
trz_chart_pane_new (TrzWorkspace *workspace, TrzOutcome *outcome, guint kind)
{
  TrzChartPane *self = g_object_new (TRZ_TYPE_CHART_PANE, NULL);

  self->workspace = g_object_ref (workspace);
  gtk_drop_down_set_selected (self->kinds, kind);
  g_signal_connect_object (outcome, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (trz_workspace_selection (workspace), "changed",
                           G_CALLBACK (on_selection_changed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
