#include "app/import/listing-problems.h"

#include "app/import/listing-view.h"
#include "base/i18n.h"

/* The list is rebuilt as the user types. All the lines are marked in the text in any case. */
enum
{
  MAX_ROWS = 100
};

static GtkWidget *
row_new (const TrzProblem *problem)
{
  guint line = problem->place.line;
  g_autofree char *text = line ? g_strdup_printf (_ ("Line %u: %s"), line, problem->message)
                               : g_strdup (problem->message);
  GtkWidget *icon = gtk_image_new_from_icon_name (trz_listing_severity_icon (problem->severity));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", line > 0, NULL);

  gtk_widget_add_css_class (icon, problem->severity == TRZ_SEVERITY_ERROR ? "error" : "warning");
  gtk_widget_set_valign (icon, GTK_ALIGN_START);
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "xalign", 0.0f, "hexpand", TRUE, NULL));
  if (line)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", line);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), line ? "listing.go-to" : NULL);
  return row;
}

static void
append_rows (GtkListBox *list, const TrzProblems *problems, TrzSeverity severity, guint *n_rows)
{
  for (guint i = 0; i < problems->len && *n_rows < MAX_ROWS; i++)
    if (trz_problems_get (problems, i)->severity == severity)
      {
        gtk_list_box_append (list, row_new (trz_problems_get (problems, i)));
        ++*n_rows;
      }
}

void
trz_listing_problems_show (GtkListBox *list, const TrzProblems *problems)
{
  guint n_rows = 0;

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, 0));)
    gtk_list_box_remove (list, GTK_WIDGET (row));

  append_rows (list, problems, TRZ_SEVERITY_ERROR, &n_rows);
  append_rows (list, problems, TRZ_SEVERITY_WARNING, &n_rows);
  if (n_rows == problems->len)
    return;

  g_autofree char *rest = g_strdup_printf (_ ("Not listed: %u more."), problems->len - n_rows);
  gtk_list_box_append (list, row_new (&(TrzProblem){ TRZ_SEVERITY_WARNING, .message = rest }));
}
