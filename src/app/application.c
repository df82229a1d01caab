#include "app/application.h"

#include "app/window.h"
#include "base/i18n.h"

#include <gtksourceview/gtksource.h>

struct _TrzApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (TrzApplication, trz_application, ADW_TYPE_APPLICATION)

static void
load_style_sheets (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (TRZ_RESOURCE_PATH "/css", 0, NULL);

  for (char **name = names; *name; name++)
    {
      g_autofree char *path = g_strconcat (TRZ_RESOURCE_PATH "/css/", *name, NULL);
      g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

      gtk_css_provider_load_from_resource (provider, path);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                  GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

static void
trz_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (trz_application_parent_class)->startup (application);
  gtk_source_init ();
  load_style_sheets ();
}

static void
trz_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (trz_window_new (GTK_APPLICATION (application))));
}

static void
trz_application_class_init (TrzApplicationClass *class)
{
  G_APPLICATION_CLASS (class)->startup = trz_application_startup;
  G_APPLICATION_CLASS (class)->activate = trz_application_activate;
}

static void
trz_application_init (TrzApplication *self)
{
}

TrzApplication *
trz_application_new (void)
{
  return g_object_new (TRZ_TYPE_APPLICATION, "application-id", TRZ_APP_ID, "resource-base-path",
                       TRZ_RESOURCE_PATH, "flags", G_APPLICATION_NON_UNIQUE, NULL);
}
