#include "app/help/about.h"

#include "base/i18n.h"

#include <adwaita.h>

void
trz_about_show (GtkWindow *parent)
{
  adw_show_about_window (parent, "application-name", "Tranzakt", "application-icon", TRZ_APP_ID,
                         "version", TRZ_VERSION, "developer-name",
                         _ ("Draw queueing models and watch them run"), "license-type",
                         GTK_LICENSE_GPL_3_0, NULL);
}
