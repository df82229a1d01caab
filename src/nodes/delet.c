#include "nodes/node.h"

enum
{
  FAMILY,
  FAMILY_TO,
  COUNT,
  DESTROYER
};

typedef enum
{
  EMPTY,
  GATHERING,
  DONE /* the destroyer is ready */
} Phase;

/* The destroyer is the first in the node's list, and the victims follow it. */
typedef struct
{
  Phase phase;
  guint32 needed, gathered;
  double lowest, highest; /* the victims' families */
} Deleter;

static TrzAdmission
admits (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  const Deleter *self = trz_own_state (run, node);
  const TrzSetting *destroyer = &node->settings[DESTROYER];
  double family = trz_transaction (run, slot)->subject.family;
  gboolean fits;

  if (self->phase == DONE)
    return TRZ_REFUSES_ALL;
  if (self->phase == EMPTY)
    fits = !destroyer->expr || family == trz_run_evaluate (run, destroyer, slot);
  else
    fits = family >= self->lowest && family <= self->highest;
  return fits ? TRZ_ADMITS : TRZ_REFUSES_THIS;
}

static gboolean
enter_as_destroyer (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  const TrzSetting *settings = node->settings;
  Deleter *self = trz_own_state (run, node);

  self->lowest = trz_run_evaluate (run, &settings[FAMILY], slot);
  self->highest =
      settings[FAMILY_TO].expr ? trz_run_evaluate (run, &settings[FAMILY_TO], slot) : self->lowest;
  self->needed = trz_run_evaluate_count (run, &settings[COUNT], slot);
  self->phase = self->needed > 0 ? GATHERING : DONE;
  if (self->phase == GATHERING)
    trz_run_open (run, node);
  return self->phase == DONE;
}

static void
destroy_victims (TrzRun *run, const TrzNode *node)
{
  Deleter *self = trz_own_state (run, node);
  TrzSlot destroyer = trz_node_state (run, node)->first;
  TrzSlot victim;

  while ((victim = trz_transaction (run, destroyer)->next) != TRZ_NONE)
    {
      trz_run_tally_lifetime (run, node, victim, trz_run_age (run, victim), TRZ_CHECK_ALL);
      trz_run_merge (run, node, victim);
    }
  self->phase = DONE;
  trz_transaction (run, destroyer)->ready = ++run->serial;
  trz_run_offer (run, node, destroyer);
}

static gboolean
enter (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  Deleter *self = trz_own_state (run, node);

  if (self->phase == EMPTY)
    return enter_as_destroyer (run, node, slot);
  if (++self->gathered == self->needed)
    destroy_victims (run, node);
  return FALSE;
}

static void
leave (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  Deleter *self = trz_own_state (run, node);

  self->phase = EMPTY;
  self->gathered = 0;
  trz_run_open (run, node);
}

static void
why_keeps (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzReason *reason)
{
  const Deleter *self = trz_own_state (run, node);
  TrzNumberText lowest = trz_number_shown (self->lowest, 6);

  if (self->highest == self->lowest)
    trz_reason_say (reason, _ ("%s has %u of %u of family %s"), reason->name, self->gathered,
                    self->needed, lowest.text);
  else
    trz_reason_say (reason, _ ("%s has %u of %u of families %s to %s"), reason->name,
                    self->gathered, self->needed, lowest.text,
                    trz_number_shown (self->highest, 6).text);
}

static void
why_refuses (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzReason *reason)
{
  const Deleter *self = trz_own_state (run, node);

  if (self->phase == EMPTY)
    trz_reason_say (
        reason, _ ("%s waits for a destroyer of family %s"), reason->name,
        trz_number_shown (trz_run_evaluate (run, &node->settings[DESTROYER], slot), 6).text);
  else if (self->phase == GATHERING)
    trz_reason_say (reason, _ ("%s admits only its destroyer’s victims"), reason->name);
  else
    trz_reason_say (reason, _ ("%s is occupied"), reason->name);
  reason->holder = trz_node_state (run, node)->first;
}

static void
conclude (TrzRun *run, const TrzNode *node)
{
  const Deleter *self = trz_own_state (run, node);

  if (self->phase == GATHERING)
    trz_element_report (node->element, NULL, run->problems, TRZ_SEVERITY_WARNING, "starved",
                        _ ("Its destroyer has %u of %u victims, and no more can come. Make more of "
                           "that family, or lower the count."),
                        self->gathered, self->needed);
}

static void
report (const TrzRun *run, const TrzNode *node, double time, double *statistics, TrzOwner *result)
{
  const Deleter *self = trz_own_state (run, node);

  statistics[0] = (double) trz_node_state (run, node)->lifetimes.count;
  trz_node_report_lifetimes (run, node, time, statistics + 1);
  result->view.count = self->gathered;
  result->view.capacity =
      self->phase == EMPTY ? trz_setting_constant (&node->settings[COUNT], 0) : self->needed;
  trz_view_add_marks (&result->view, run, node);
}

static void
prepare (TrzNode *node, TrzProblems *problems)
{
  if (trz_setting_constant (&node->settings[FAMILY_TO], NAN)
      < trz_setting_constant (&node->settings[FAMILY], NAN))
    trz_element_report (node->element, "family-to", problems, TRZ_SEVERITY_ERROR, "bad-field", "%s",
                        _ ("It is below the first family of the victims. Raise it, or clear it."));
}

static const TrzBehaviour behaviour = {
  .state_size = sizeof (Deleter),
  .prepare = prepare,
  .admits = admits,
  .enter = enter,
  .leave = leave,
  .why_refuses = why_refuses,
  .why_keeps = why_keeps,
  .conclude = conclude,
  .report = report,
};

static char *
summarise (const TrzElement *node)
{
  const char *highest = trz_element_get (node, "family-to");
  g_autofree char *families =
      g_strjoin ("–", trz_summary_text (node, "family"), highest, (char *) NULL);

  return g_strdup_printf (_ ("family %s × %s"), families, trz_summary_text (node, "count"));
}

static const TrzField fields[] = {
  [FAMILY] = { "family", TRZ_FIELD_NUMBER, TRZ_FIELD_REQUIRED, N_ ("Victims’ family"),
               N_ ("Once the destroyer is inside, only this family may enter."), .initial = "0" },
  [FAMILY_TO] = { "family-to", TRZ_FIELD_NUMBER, TRZ_FIELD_ADVANCED, N_ ("Up to family"),
                  N_ ("Makes the victims a range of families that ends with this one."),
                  .unset_label = N_ ("the same") },
  [COUNT] = { "count", TRZ_FIELD_NUMBER,
              TRZ_FIELD_REQUIRED | TRZ_FIELD_WHOLE | TRZ_FIELD_NOT_NEGATIVE, N_ ("Victims"),
              N_ ("How many are destroyed before the destroyer goes on."), .initial = "1" },
  [DESTROYER] = { "destroyer", TRZ_FIELD_NUMBER, TRZ_FIELD_ADMISSION | TRZ_FIELD_ADVANCED,
                  N_ ("Destroyer’s family"), N_ ("Only this family may enter the empty node."),
                  .unset_label = N_ ("any") },
};

static const TrzStatistic statistics[] = {
  { "destroyed", TRZ_UNIT_COUNT, N_ ("Destroyed") },
  { "mean_lifetime", TRZ_UNIT_TIME, N_ ("Mean time in the system") },
  { "sd_lifetime", TRZ_UNIT_TIME, N_ ("SD of the time in the system") },
  { "max_lifetime", TRZ_UNIT_TIME, N_ ("Longest time in the system") },
};

const TrzType trz_delet_type = {
  .kind = TRZ_KIND_NODE,
  .name = "delet",
  .role = TRZ_ROLE_DESTROYER,
  .code = "DEL",
  .title = N_ ("Deleter"),
  .help = N_ ("The first to enter waits for a group of others, destroys them and goes on."),
  .traits = TRZ_TRAIT_LIFETIMES,
  TRZ_FIELDS (fields),
  TRZ_PORTS (trz_single_port),
  TRZ_STATISTICS (statistics),
  .headline_key = "destroyed",
  .headline_format = N_ ("%s destroyed"),
  .verbs = { .vanishes = N_ ("is destroyed in %s") },
  .symbol = { 68, 52, "M -34 -26 L 34 -13 L 34 13 L -34 26 Z", NULL, 0xf1e5f6, TRZ_GAUGE_PROGRESS },
  .summarise = summarise,
  .behaviour = &behaviour,
};
