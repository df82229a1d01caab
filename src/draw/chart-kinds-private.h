/* What the builders of charts share. */
#pragma once

#include "draw/chart-kinds.h"

extern const TrzChartKind trz_chart_length;
extern const TrzChartKind trz_chart_histogram;
extern const TrzChartKind trz_chart_utilisation;
extern const TrzChartKind trz_chart_table_kind;

const TrzNodeRecording *trz_chart_recording_of (TrzChartSource source, const TrzNodeResult *node);

/* Of the nodes that suit the kind and have `traits`, the one with the highest statistic, or the
 * first among equals. NULL if there is none. */
const TrzNodeResult *trz_chart_highest_node (const TrzChartKind *kind, TrzChartSource source,
                                             TrzTraits traits, TrzCommonStatistic statistic);

/* A chart titled by `format`, whose one %s is the node's name. */
TrzChart *trz_chart_new_of_node (const char *format, const TrzNodeResult *node);

/* "Wait, min" from "Wait". */
char *trz_chart_time_title (TrzChartSource source, const char *title);

/* Adds a rule unless the mean is unknown. The other coordinate is NAN. */
void trz_chart_mark_mean (TrzChart *chart, double x, double y);
