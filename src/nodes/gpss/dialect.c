#include "nodes/gpss/describe.h"

static void
dead_end (TrzRun *run, const TrzNode *node)
{
  trz_run_fail (run, node->element, NULL, "dead-end", "%s",
                _ ("A transaction has nowhere to go from here. End the segment with TERMINATE or "
                   "TRANSFER."));
}

const TrzDialect trz_gpss_dialect = {
  .compile = trz_gpss_compile,
  .free_script = trz_gpss_script_free,
  .new_state = trz_gpss_state_new,
  .copy_state = trz_gpss_state_copy,
  .free_state = trz_gpss_state_free,
  .state_size = trz_gpss_state_size,
  .begin = trz_gpss_begin,
  .proceed = trz_gpss_proceed,
  .clear = trz_gpss_clear_statistics,
  .dead_end = dead_end,
  .report = trz_gpss_report,
};
