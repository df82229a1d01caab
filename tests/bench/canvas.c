/* The real window with a model of 100 nodes and one of 10,000: what a frame costs at 100% zoom, and
 * the longest turn of the main loop while the model opens. Times are the main thread's CPU time.
 *
 * It makes a private desktop and runs itself there, with a model as the argument. */
#include "app/canvas/canvas.h"
#include "app/application.h"
#include "app/window.h"
#include "formats/xml.h"
#include "gui/harness/gui.h"
#include "nodes/catalogue.h"
#include "support/build.h"

#include <math.h>
#include <time.h>

#define N_FRAMES 200
#define MOST_RATIO 2.0
#define LONGEST_BLOCK_MS 100.0

enum
{
  OPENING,
  PANNING,
  DRAGGING,
  ANIMATING,
  N_FIGURES
};

typedef struct
{
  GtkWidget *window;
  TrzEditor *editor;
  GtkWidget *canvas;
  guint n_painted;
  double longest_turn;
} Bench;

static double
cpu_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void
turn (Bench *bench)
{
  double start = cpu_milliseconds ();

  g_main_context_iteration (NULL, TRUE);
  double spent = cpu_milliseconds () - start;
  bench->longest_turn = MAX (bench->longest_turn, spent);
}

static void
paint (Bench *bench, GtkWidget *widget)
{
  guint before = bench->n_painted;

  gtk_widget_queue_draw (widget);
  while (bench->n_painted == before)
    turn (bench);
}

static void
rest (Bench *bench, double seconds)
{
  gint64 end = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);

  while (g_get_monotonic_time () < end)
    paint (bench, bench->window);
}

static GtkWidget *
find_canvas (GtkWidget *widget)
{
  GtkWidget *found = TRZ_IS_CANVAS (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find_canvas (child);
  return found;
}

static double
measure_opening (Bench *bench, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  double start = cpu_milliseconds ();

  trz_window_open_file (TRZ_WINDOW (bench->window), file, TRZ_LANGUAGE_UNKNOWN, NULL);
  bench->longest_turn = cpu_milliseconds () - start;
  while (!(bench->canvas = find_canvas (bench->window)))
    turn (bench);
  bench->editor = trz_canvas_get_editor (TRZ_CANVAS (bench->canvas));
  do
    turn (bench);
  while (!trz_diagram_is_finished (trz_editor_diagram (bench->editor)));
  rest (bench, 2);
  return bench->longest_turn;
}

/* The same part of either model, which fills the view. Returns the place of a node in it. */
static TrzPoint
show_corner (Bench *bench)
{
  const TrzViewport *viewport = trz_editor_viewport (bench->editor);

  trz_editor_zoom_at (bench->editor, 1, (TrzPoint){ 0, 0 });
  trz_editor_scroll_by (bench->editor, 100 - viewport->scroll.x, 100 - viewport->scroll.y);
  rest (bench, 0.5);
  return trz_viewport_to_screen (viewport, (TrzPoint){ 480, 320 });
}

/* With `drags` the pointer goes round in a circle. */
static double
measure_frames (Bench *bench, TrzPoint start, gboolean drags)
{
  GtkWidget *surface = gtk_widget_get_first_child (gtk_widget_get_first_child (bench->canvas));
  double before = cpu_milliseconds ();

  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      TrzPoint at = { start.x + 80 * sin (frame / 8.0), start.y + 80 * cos (frame / 8.0) - 80 };
      if (drags)
        trz_editor_motion (bench->editor, at, TRZ_HOLD_ALT);
      paint (bench, surface);
    }
  return (cpu_milliseconds () - before) / N_FRAMES;
}

static double
measure_drag (Bench *bench, TrzHeld held)
{
  TrzPoint node = show_corner (bench);

  trz_editor_press (bench->editor, node, held);
  rest (bench, 0.5);

  double cost = measure_frames (bench, node, TRUE);
  trz_editor_cancel (bench->editor);
  trz_selection_set (trz_editor_selection (bench->editor), NULL);
  return cost;
}

static double
measure_animation (Bench *bench)
{
  TrzPoint node = show_corner (bench);

  gtk_widget_activate_action (bench->window, "win.run", NULL);
  rest (bench, 3);
  return measure_frames (bench, node, FALSE);
}

static void
count_frame (Bench *bench)
{
  bench->n_painted++;
}

static void
measure (const char *path)
{
  g_autoptr (TrzApplication) application = trz_application_new ();
  Bench bench = { 0 };

  g_application_register (G_APPLICATION (application), NULL, NULL);
  g_application_activate (G_APPLICATION (application));
  bench.window = GTK_WIDGET (gtk_application_get_active_window (GTK_APPLICATION (application)));
  g_signal_connect_swapped (gtk_widget_get_frame_clock (bench.window), "after-paint",
                            G_CALLBACK (count_frame), &bench);
  rest (&bench, 2);

  g_print ("%f\n", measure_opening (&bench, path));
  g_print ("%f\n", measure_drag (&bench, TRZ_HOLD_PAN));
  g_print ("%f\n", measure_drag (&bench, 0));
  g_print ("%f\n", measure_animation (&bench));
  gtk_window_destroy (GTK_WINDOW (bench.window));
}

/* A square of production lines, one a row. */
static char *
write_model (guint side)
{
  g_autoptr (TrzModel) model = trz_model_new (trz_catalogue ());

  build_set (model, trz_model_run_settings (model), "until", "100000", NULL);
  for (guint i = 0; i < side * side; i++)
    {
      guint row = i / side, column = i % side;
      const char *type = column == 0          ? "ag"
                         : column == side - 1 ? "term"
                         : column % 2         ? "queue"
                                              : "serv";
      TrzElement *node = trz_element_new_initial (trz_catalogue_find (trz_catalogue (), type));
      g_autofree char *name = g_strdup_printf ("Station %u", i + 1);

      node->id = i + 1;
      trz_element_set (node, "name", name);
      trz_model_set_position (model, trz_model_add (model, node),
                              (TrzPoint){ 160.0 * column, 160.0 * row });
      if (column > 0)
        trz_model_add_link (model, i, i + 1);
    }
  return trz_xml_write (model);
}

static void
run_on_desktop (const char *program, guint side, double figures[N_FIGURES])
{
  g_autoptr (Gui) gui = gui_new (GUI_PLAIN);
  g_autofree char *text = write_model (side);
  g_autofree char *output =
      gui_run (gui, (const char *[]){ program, gui_write_file (gui, "lines.trz", text), NULL });
  char *next = output;

  for (int i = 0; i < N_FIGURES; i++)
    figures[i] = g_ascii_strtod (next, &next);
}

static gboolean
compare (const char *program)
{
  static const char *const names[N_FIGURES] = { "longest block on opening", "frame while panning",
                                                "frame while dragging", "frame while animating" };
  double small[N_FIGURES], large[N_FIGURES];
  gboolean is_within = TRUE;

  run_on_desktop (program, 10, small);
  run_on_desktop (program, 100, large);
  g_print ("%-26s %12s %14s\n", "", "100 nodes", "10,000 nodes");
  for (int i = 0; i < N_FIGURES; i++)
    {
      g_print ("%-26s %9.1f ms %11.1f ms   ", names[i], small[i], large[i]);
      if (i == OPENING)
        g_print ("(at most %.0f ms)\n", LONGEST_BLOCK_MS);
      else
        g_print ("ratio %.2f (at most %.0f)\n", large[i] / small[i], MOST_RATIO);
      is_within &= large[i] <= (i == OPENING ? LONGEST_BLOCK_MS : MOST_RATIO * small[i]);
    }
  return is_within;
}

int
main (int argc, char **argv)
{
  g_autofree char *program = g_canonicalize_filename (argv[0], NULL);

  if (argc > 1)
    measure (argv[1]);
  return argc > 1 || compare (program) ? EXIT_SUCCESS : EXIT_FAILURE;
}
