#pragma once

#include "draw/chart.h"
#include "report/table.h"

/* The numbers that the chart is drawn from: a row for each step, bar or category. */
TrzTable *trz_chart_table (const TrzChart *chart);
