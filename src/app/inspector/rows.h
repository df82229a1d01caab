/* A TrzRow for each kind of field. */
#pragma once

#include "app/inspector/row.h"

/* The row that suits the property's field. */
GtkWidget *trz_row_new_for (TrzProperty *property);

GtkWidget *trz_text_row_new (TrzProperty *property);
GtkWidget *trz_prose_row_new (TrzProperty *property);
GtkWidget *trz_whole_row_new (TrzProperty *property);
GtkWidget *trz_flag_row_new (TrzProperty *property);
GtkWidget *trz_choice_row_new (TrzProperty *property);
GtkWidget *trz_port_row_new (TrzProperty *property);
GtkWidget *trz_node_row_new (TrzProperty *property);
GtkWidget *trz_time_row_new (TrzProperty *property);
GtkWidget *trz_action_row_new (TrzProperty *property);
GtkWidget *trz_figures_row_new (TrzProperty *property);
