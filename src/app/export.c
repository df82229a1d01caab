#include "app/export.h"

#include "base/file.h"
#include "base/i18n.h"
#include "formats/gpss/gpss.h"

#define CSV_EXTENSION ".csv"
#define EXTENSION_KEY "trz-extension"

typedef struct
{
  GtkFileChooserNative *chooser;
  TrzWorkspace *workspace;
  TrzFigure *figure; /* may be NULL */
  char *csv;         /* may be NULL */
  char *listing;     /* in place of both */
} Export;

/* Exports tend to go to one place. */
static GFile *last_folder;

static void
export_free (Export *export)
{
  g_signal_handlers_disconnect_by_data (export->chooser, export);
  g_object_unref (export->chooser);
  g_object_unref (export->workspace);
  g_clear_pointer (&export->figure, trz_figure_free);
  g_free (export->csv);
  g_free (export->listing);
  g_free (export);
}

static gboolean
is_csv_name (const char *name)
{
  const char *extension = strrchr (name, '.');

  return extension && g_ascii_strcasecmp (extension, CSV_EXTENSION) == 0;
}

static const char *
chosen_extension (GtkFileChooser *chooser)
{
  GtkFileFilter *filter = gtk_file_chooser_get_filter (chooser);

  return filter ? g_object_get_data (G_OBJECT (filter), EXTENSION_KEY) : "";
}

static gboolean
write_file (const Export *export, const char *path, GError **error)
{
  if (export->listing)
    return trz_file_save (path, export->listing, -1, error);
  if (export->csv && is_csv_name (path))
    return trz_file_save (path, export->csv, -1, error);
  if (export->figure)
    return trz_figure_save (export->figure, path, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                       _ ("A table is exported as CSV. End the name with .csv."));
  return FALSE;
}

/* Gives a bare name the extension of the chosen format. The chooser has then not asked whether to
 * replace that file, so it is not replaced. */
static char *
complete_path (const Export *export, GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);

  if (!g_file_peek_path (file))
    {
      *error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                                    _ ("Export to a folder on this computer."));
      return NULL;
    }
  if (strchr (name, '.'))
    return g_strdup (g_file_peek_path (file));

  g_autofree char *path = g_strconcat (g_file_peek_path (file),
                                       chosen_extension (GTK_FILE_CHOOSER (export->chooser)), NULL);
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);

  g_autofree char *shown = g_filename_display_basename (path);
  *error = g_error_new (G_IO_ERROR, G_IO_ERROR_EXISTS,
                        _ ("“%s” already exists. To replace it, give its whole name."), shown);
  return NULL;
}

static void
export_to (const Export *export, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = complete_path (export, file, &error);

  if (!error)
    write_file (export, path, &error);
  if (error)
    {
      trz_workspace_say (export->workspace, error->message);
      return;
    }

  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *message = g_strdup_printf (_ ("Exported “%s”"), name);
  trz_workspace_say (export->workspace, message);
  g_clear_object (&last_folder);
  last_folder = g_file_get_parent (file);
}

static void
on_response (Export *export, int response)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (export->chooser))
                               : NULL;

  if (file)
    export_to (export, file);
  export_free (export);
}

/* The name decides the format, so it follows the format that is picked. */
static void
on_filter_changed (Export *export)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (export->chooser);
  g_autofree char *stem = gtk_file_chooser_get_current_name (chooser);

  if (!stem || !(is_csv_name (stem) || trz_figure_format_of (stem, NULL, NULL)))
    return;

  *strrchr (stem, '.') = '\0';
  g_autofree char *name = g_strconcat (stem, chosen_extension (chooser), NULL);
  gtk_file_chooser_set_current_name (chooser, name);
}

/* `extension` must be static. */
static void
add_filter (GtkFileChooser *chooser, const char *name, const char *extension)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_suffix (filter, extension + 1);
  g_object_set_data (G_OBJECT (filter), EXTENSION_KEY, (gpointer) extension);
  gtk_file_chooser_add_filter (chooser, filter);
}

static void
add_filters (const Export *export)
{
  static const char *const names[TRZ_N_FIGURE_FORMATS] = {
    [TRZ_FIGURE_PNG] = N_ ("PNG picture"),
    [TRZ_FIGURE_SVG] = N_ ("SVG drawing"),
    [TRZ_FIGURE_PDF] = N_ ("PDF document"),
  };
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (export->chooser);

  for (TrzFigureFormat format = 0; export->figure && format < TRZ_N_FIGURE_FORMATS; format++)
    add_filter (chooser, _ (names[format]), trz_figure_format_extension (format));
  if (export->csv)
    add_filter (chooser, _ ("CSV table"), CSV_EXTENSION);
  if (export->listing)
    add_filter (chooser, _ ("GPSS program"), ".gps");
}

/* Without what some file system forbids, and short enough for any in two-byte letters. */
static char *
suggest_name (const char *text, const char *extension)
{
  static const glong MAX_LETTERS = 100;
  g_autofree char *start = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_LETTERS));
  GString *name = g_string_new (g_strstrip (g_strdelimit (start, "/\\*?\"<>|\n\r\t", ' ')));

  g_string_replace (name, ":", " –", 0);
  return g_string_free (g_string_append (name, extension), FALSE);
}

static void
ask_where (GtkWidget *parent, const char *name, Export contents)
{
  Export *export = g_memdup2 (&contents, sizeof contents);
  GtkFileChooserNative *native =
      gtk_file_chooser_native_new (_ ("Export"), GTK_WINDOW (gtk_widget_get_root (parent)),
                                   GTK_FILE_CHOOSER_ACTION_SAVE, _ ("_Export"), NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (native);

  export->chooser = native;
  add_filters (export);
  if (last_folder)
    gtk_file_chooser_set_current_folder (chooser, last_folder, NULL);

  g_autofree char *suggestion = suggest_name (name, chosen_extension (chooser));
  gtk_file_chooser_set_current_name (chooser, suggestion);
  g_signal_connect_swapped (native, "notify::filter", G_CALLBACK (on_filter_changed), export);
  g_signal_connect_swapped (native, "response", G_CALLBACK (on_response), export);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (native), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (native));
}

void
trz_export_figure_or_csv (GtkWidget *parent, TrzWorkspace *workspace, const char *name,
                          TrzFigure *figure, const char *csv)
{
  ask_where (parent, name, (Export){ NULL, g_object_ref (workspace), figure, g_strdup (csv) });
}

void
trz_export_listing (GtkWidget *parent, TrzWorkspace *workspace, const char *name)
{
  g_autoptr (TrzProblems) problems = trz_problems_new ();
  char *listing = trz_gpss_write_whole (trz_workspace_model (workspace), problems);

  if (!listing)
    {
      trz_workspace_say (workspace, trz_problems_get (problems, 0)->message);
      return;
    }
  trz_workspace_add_warnings (workspace, problems);
  ask_where (parent, name, (Export){ NULL, g_object_ref (workspace), .listing = listing });
}

void
trz_export_figure (GtkWidget *parent, TrzWorkspace *workspace, const char *name, TrzFigure *figure)
{
  trz_export_figure_or_csv (parent, workspace, name, figure, NULL);
}

void
trz_export_csv (GtkWidget *parent, TrzWorkspace *workspace, const char *name, const char *csv)
{
  trz_export_figure_or_csv (parent, workspace, name, NULL, csv);
}

GdkContentProvider *
trz_export_figure_content (const TrzFigure *figure, GError **error)
{
  g_autoptr (GBytes) png = trz_figure_encode (figure, TRZ_FIGURE_PNG, error);

  return png ? gdk_content_provider_new_for_bytes ("image/png", png) : NULL;
}
