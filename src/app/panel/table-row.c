#include "app/panel/table-row.h"

#include "base/i18n.h"

enum
{
  SPACING = 10,
  MAX_TEXT_WIDTH = 200,
  ROWS_MEASURED = 12,
};

struct _TrzTableRow
{
  GtkBox parent_instance;

  GtkWidget *title_bar;
  GtkLabel *title;
  GtkWidget *copy_button;
  GtkWidget *export_button;
  GtkBox *cells;
};

G_DEFINE_FINAL_TYPE (TrzTableRow, trz_table_row, GTK_TYPE_BOX)

static void
set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

static void
aim_button (GtkWidget *button, const char *name_format, TrzTableLine line)
{
  g_autofree char *name = g_strdup_printf (name_format, line.table->title);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", line.index);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
show_title (TrzTableRow *self, TrzTableLine line)
{
  GVariant *target = gtk_actionable_get_action_target_value (GTK_ACTIONABLE (self->copy_button));

  if (g_variant_get_int32 (target) == line.index
      && g_str_equal (gtk_label_get_text (self->title), line.table->title))
    return;

  gtk_label_set_text (self->title, line.table->title);
  aim_button (self->copy_button, _ ("Copy the table “%s”"), line);
  aim_button (self->export_button, _ ("Export the table “%s”"), line);
}

/* Every cell asks for just its column's width and gets an equal share of the rest, so the columns
 * of separate rows line up. A figure is never cut short. */
static void
show_cell (GtkLabel *label, TrzTableLine line, guint index)
{
  const TrzColumn *column = trz_table_column (line.table, index);
  gboolean heading = line.row < 0;
  gboolean may_be_cut = !heading && !column->numeric;
  g_autofree char *text = heading ? trz_column_heading (column)
                                  : trz_cell_format (trz_table_cell (line.table, line.row, index));

  set_text (label, text);
  gtk_label_set_wrap (label, heading);
  gtk_label_set_ellipsize (label, may_be_cut ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_NONE);
  gtk_label_set_xalign (label, column->numeric ? 1 : 0);
  gtk_label_set_justify (label, column->numeric ? GTK_JUSTIFY_RIGHT : GTK_JUSTIFY_LEFT);
  gtk_widget_set_tooltip_text (GTK_WIDGET (label), may_be_cut ? text : NULL);
  gtk_widget_set_size_request (GTK_WIDGET (label), g_array_index (line.widths, int, index), -1);
}

static GtkWidget *
append_cell (TrzTableRow *self)
{
  GtkWidget *cell =
      g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "max-width-chars", 1, "yalign", 1.0, NULL);

  gtk_box_append (self->cells, cell);
  return cell;
}

void
trz_table_row_show (TrzTableRow *self, TrzTableLine line)
{
  GtkWidget *cell = gtk_widget_get_first_child (GTK_WIDGET (self->cells));

  gtk_widget_set_visible (self->title_bar, line.row < 0);
  if (line.row < 0)
    {
      gtk_widget_add_css_class (GTK_WIDGET (self), "table-head");
      show_title (self, line);
    }
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "table-head");

  for (guint i = 0; i < trz_table_n_columns (line.table); i++)
    {
      cell = cell ? cell : append_cell (self);
      show_cell (GTK_LABEL (cell), line, i);
      cell = gtk_widget_get_next_sibling (cell);
    }
  while (cell)
    {
      GtkWidget *next = gtk_widget_get_next_sibling (cell);
      gtk_box_remove (self->cells, cell);
      cell = next;
    }
}

static int
text_width (PangoLayout *layout, const char *text)
{
  int width;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

static int
column_width (PangoLayout *layout, const TrzTable *table, guint index)
{
  const TrzColumn *column = trz_table_column (table, index);
  g_autofree char *heading = trz_column_heading (column);
  int width = text_width (layout, g_strdelimit (heading, " ", '\n'));

  for (guint row = 0; row < MIN (trz_table_n_rows (table), ROWS_MEASURED); row++)
    {
      g_autofree char *text = trz_cell_format (trz_table_cell (table, row, index));
      width = MAX (width, text_width (layout, text) + SPACING);
    }
  return column->numeric ? width : MIN (width, MAX_TEXT_WIDTH);
}

void
trz_table_row_fit_widths (GtkWidget *widget, const TrzTable *table, GArray *widths)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);

  g_array_set_size (widths, trz_table_n_columns (table));
  for (guint i = 0; i < widths->len; i++)
    {
      int width = column_width (layout, table, i);
      g_array_index (widths, int, i) = MAX (g_array_index (widths, int, i), width);
    }
}

static void
trz_table_row_class_init (TrzTableRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tranzakt/Tranzakt/panel/table-row.ui");
  gtk_widget_class_bind_template_child (widget_class, TrzTableRow, title_bar);
  gtk_widget_class_bind_template_child (widget_class, TrzTableRow, title);
  gtk_widget_class_bind_template_child (widget_class, TrzTableRow, copy_button);
  gtk_widget_class_bind_template_child (widget_class, TrzTableRow, export_button);
  gtk_widget_class_bind_template_child (widget_class, TrzTableRow, cells);
}

static void
trz_table_row_init (TrzTableRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
trz_table_row_new (void)
{
  return g_object_new (TRZ_TYPE_TABLE_ROW, NULL);
}
