#pragma once

#include "gui/harness/gui.h"

#include <gio/gio.h>

/* Names an installed program to test in place of the build's. */
#define GUI_INSTALLED_VARIABLE "TRANZAKT_INSTALLED"

#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define ROOT_PATH "/org/a11y/atspi/accessible/root"
#define TIME_OUT_MS 90000

struct Gui
{
  char *folder;
  char *home;
  int scale;
  GSubprocessLauncher *launcher;
  GPtrArray *servers; /* of GSubprocess */
  GStringChunk *paths;
  GDBusConnection *bus;
  GHashTable *roles; /* by the paths of widgets, since they never change */

  GSubprocess *program; /* NULL while it is not running */
  char *program_name;   /* on the bus */
  GuiPoint pointer;
  gint64 last_input;
};

GSubprocess *gui_spawn (Gui *gui, GSubprocessFlags flags, const char *const *argv);
G_NORETURN void gui_fail (Gui *gui, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A call on the desktop's bus. NULL if the object has gone, as it may at any time. */
GVariant *gui_ask (Gui *gui, const char *peer, const char *path, const char *interface,
                   const char *method, GVariant *parameters);

/* Returns when the program has done what the last events asked of it, or has ended. */
void gui_settle (Gui *gui);

/* A snapshot of one of the program's accessible objects. */
typedef struct GuiWidget GuiWidget;
struct GuiWidget
{
  Gui *gui;
  GuiWidget *parent;
  GPtrArray *children;
  char *path;
  char *role;
  char *name;
};

typedef enum
{
  GUI_READ_QUICKLY, /* from GTK's cache, where a hidden widget can mask a new one */
  GUI_READ_FULLY,
} GuiReading;

/* The bits of AT-SPI's state set. */
typedef enum
{
  GUI_STATE_FOCUSED = 12,
  GUI_STATE_SENSITIVE = 24,
} GuiState;

/* The program's name on the bus, or NULL until it has registered. */
char *gui_find_program (Gui *gui);

/* The program, whose children are its windows. */
GuiWidget *gui_widget_read_tree (Gui *gui, GuiReading manner);
void gui_widget_free (GuiWidget *widget);
gboolean gui_widget_has_state (const GuiWidget *widget, GuiState state);
gboolean gui_widget_is_shown (const GuiWidget *widget);
GuiRect gui_widget_place (const GuiWidget *widget);
char *gui_widget_text (const GuiWidget *widget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GuiWidget, gui_widget_free)
