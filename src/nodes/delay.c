#include "nodes/node.h"

enum
{
  TIME
};

static gboolean
enter (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  return !trz_run_hold (run, node, slot,
                        trz_run_instant_by (run, node, &node->settings[TIME], slot));
}

static void
prepare (TrzNode *node, TrzProblems *problems)
{
  node->operation = TRZ_OPERATION_HOLD;
  node->time = &node->settings[TIME];
}

static const TrzBehaviour behaviour = { .prepare = prepare, .enter = enter };

static char *
summarise (const TrzElement *node)
{
  return trz_notation_in_symbols (trz_summary_text (node, "time"));
}

static const TrzField fields[] = {
  [TIME] = { "time", TRZ_FIELD_TIME, TRZ_FIELD_REQUIRED | TRZ_FIELD_NOT_NEGATIVE, N_ ("Delay time"),
             N_ ("How long each transaction stays. With 0 the node is just a branch point."),
             .initial = "2" },
  TRZ_TARGET_FIELD (N_ ("The results give the share that stayed no longer than this.")),
};

const TrzType trz_delay_type = {
  .kind = TRZ_KIND_NODE,
  .name = "delay",
  .role = TRZ_ROLE_DELAY,
  .code = "DELAY",
  .title = N_ ("Delay"),
  .help = N_ ("Holds any number of transactions, each for its own time."),
  .traits = TRZ_TRAIT_SELF_LINK | TRZ_TRAIT_TARGET,
  TRZ_FIELDS (fields),
  TRZ_PORTS (trz_single_port),
  .headline_key = "inside",
  .headline_format = N_ ("%s inside"),
  .verbs = { .enters = N_ ("starts a delay in %s") },
  .symbol = { 60, 44,
              "M -30 -22 L 8 -22 C 20.2 -22 30 -12.2 30 0 C 30 12.2 20.2 22 8 22 L -30 22 Z", NULL,
              0xe2edfa, TRZ_GAUGE_CROWD },
  .summarise = summarise,
  .behaviour = &behaviour,
};
