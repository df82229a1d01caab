#include "nodes/gpss/facility.h"
#include "nodes/gpss/describe.h"

void
trz_gpss_set_owner (TrzRun *run, TrzGpssEntity *facility, TrzGpssClaim claim)
{
  facility->owner = claim;
  trz_gpss_set_level (run, facility, claim.who.id != 0);
}

static inline gboolean
hand_over (TrzRun *run, const TrzGpssEntity *facility, TrzHeap *list)
{
  if (!trz_run_trim (run, list) || !trz_gpss_is_open (facility))
    return FALSE;

  TrzSlot slot = trz_heap_shift (list).item;
  ((TrzGpssTaker *) trz_own_state (run, trz_run_awaited_node (run, slot)))->facility =
      facility->index;
  trz_run_hand_over (run, slot);
  return TRUE;
}

static gboolean
restore_interrupted (TrzRun *run, TrzGpssEntity *facility)
{
  GArray *claims = facility->interrupted;

  while (claims && claims->len > 0 && (!facility->is_unavailable || facility->serves_interrupted))
    {
      TrzGpssClaim claim = g_array_index (claims, TrzGpssClaim, claims->len - 1);

      g_array_set_size (claims, claims->len - 1);
      if (!trz_gpss_is_alive (run, claim.who))
        continue;
      trz_gpss_set_owner (run, facility, claim);
      trz_gpss_unsuspend (run, claim.who.slot);
      return TRUE;
    }
  return FALSE;
}

void
trz_gpss_pass_on (TrzRun *run, TrzGpssEntity *facility)
{
  if (facility->owner.who.id || hand_over (run, facility, &facility->pending)
      || restore_interrupted (run, facility) || hand_over (run, facility, &facility->delayed))
    return;
  trz_gpss_set_owner (run, facility, (TrzGpssClaim){ 0 });
}

int
trz_gpss_find_interrupted (const TrzRun *run, const TrzGpssEntity *facility, TrzSlot slot)
{
  int place = facility->interrupted ? (int) facility->interrupted->len - 1 : -1;

  while (place >= 0
         && g_array_index (facility->interrupted, TrzGpssClaim, place).who.id
                != trz_transaction (run, slot)->subject.id)
    place--;
  return place;
}

void
trz_gpss_blame_facility (const TrzRun *run, const TrzGpssEntity *facility, TrzReason *reason)
{
  g_autofree char *name = reason->text ? trz_gpss_entity_name (run, facility) : NULL;
  TrzGpssWho owner = facility->owner.who;

  if (!owner.id)
    trz_reason_say (reason, _ ("the facility %s is unavailable"), name);
  else if (!trz_gpss_is_alive (run, owner))
    trz_reason_say (reason, _ ("transaction %s ended without releasing the facility %s"),
                    trz_number_plain ((double) owner.id).text, name);
  else
    {
      reason->holder = owner.slot;
      trz_reason_say (reason, _ ("transaction %s has the facility %s"),
                      trz_transaction_name (run, owner.slot).text, name);
    }
}

void
trz_gpss_why_no_facility (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzReason *reason)
{
  const TrzGpssEntity *facility =
      node->is_fickle ? NULL : trz_gpss_entity (run, node->settings, slot);

  if (facility)
    trz_gpss_blame_facility (run, facility, reason);
  else
    trz_reason_say (reason, _ ("%s does not admit it"), reason->name);
}

static TrzAdmission
admits (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  const TrzGpssEntity *facility = trz_gpss_find_facility (run, node, slot);

  if (facility && !facility->owner.who.id && trz_gpss_is_open (facility))
    return TRZ_ADMITS;
  return node->settings->index == TRZ_NONE ? TRZ_REFUSES_THIS : TRZ_REFUSES_ALL;
}

static void
enlist (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  if (run->state != TRZ_RUN_FAILED)
    trz_gpss_enlist (run, &trz_gpss_found_facility (run, node)->delayed, slot);
}

static gboolean
enter_seize (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  TrzGpssEntity *facility = trz_gpss_found_facility (run, node);

  facility->entries++;
  trz_gpss_set_owner (run, facility, (TrzGpssClaim){ trz_gpss_who (run, slot) });
  return TRUE;
}

static const TrzBehaviour seize_behaviour = {
  .state_size = sizeof (TrzGpssTaker),
  .is_brief = TRUE,
  .admits = admits,
  .enlist = enlist,
  .enter = enter_seize,
  .why_refuses = trz_gpss_why_no_facility,
  .extension = &(TrzGpssBlock){ trz_gpss_compile_refuser },
};

static void
withdraw_claim (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzGpssEntity *facility)
{
  int place = trz_gpss_find_interrupted (run, facility, slot);

  if (place < 0)
    {
      trz_gpss_fail (run, node, slot, facility,
                     _ ("Transaction %s gives up the facility %s, which it does not have. Let it "
                        "pass a SEIZE or PREEMPT of that facility first."),
                     0);
      return;
    }
  g_array_remove_index (facility->interrupted, place);
  trz_gpss_unsuspend (run, slot);
}

static gboolean
enter_release (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  TrzGpssEntity *facility = trz_gpss_entity (run, node->settings, slot);

  if (facility && facility->owner.who.id == trz_transaction (run, slot)->subject.id)
    {
      facility->owner.who.id = 0;
      trz_gpss_pass_on (run, facility);
    }
  else if (facility)
    withdraw_claim (run, node, slot, facility);
  return TRUE;
}

const TrzBehaviour trz_gpss_release_behaviour = { .is_brief = TRUE, .enter = enter_release };

/* Descriptions. */

static const TrzField seize_fields[] = {
  TRZ_OPERAND ('A', "facility", TRZ_FIELD_REQUIRED, N_ ("Facility"),
               N_ ("The name or number of the facility."), .refers = TRZ_GPSS_FACILITY,
               .initial = "Server"),
  TRZ_REMARKS,
};

const TrzType trz_seize_block = {
  TRZ_BLOCK_SHOWING (SEIZE, "seize", "utilisation", N_ ("busy %s")),
  .title = N_ ("Take a facility"),
  .help = N_ ("Takes a facility, which serves one at a time. While that is busy, transactions wait "
              "in the block before."),
  TRZ_FIELDS (seize_fields),
  TRZ_PORTS (trz_single_port),
  .behaviour = &seize_behaviour,
};

const TrzType trz_release_block = {
  TRZ_BLOCK (RELEASE, "release"),
  .title = N_ ("Free a facility"),
  .help = N_ ("Gives up a facility that the transaction took with SEIZE."),
  TRZ_FIELDS (seize_fields),
  TRZ_PORTS (trz_single_port),
  .behaviour = &trz_gpss_release_behaviour,
};
