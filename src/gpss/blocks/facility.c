#include "gpss/blocks/facility.h"
#include "gpss/blocks/describe.h"

void
trz_gpss_explain_facility (const TrzRun *run, const TrzGpssEntity *facility, TrzReason *reason)
{
  g_autofree char *name = reason->text ? trz_gpss_entity_name (run, facility) : NULL;
  TrzClaim owner = facility->resource.holder;

  if (!owner.id)
    trz_reason_say (reason, _ ("the facility %s is unavailable"), name);
  else if (!trz_claim_is_alive (run, owner))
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
      node->admits_randomly ? NULL : trz_gpss_entity (run, node->settings, slot);

  if (facility)
    trz_gpss_explain_facility (run, facility, reason);
  else
    trz_reason_say (reason, _ ("%s does not admit it"), reason->name);
}

G_ALWAYS_INLINE static inline gboolean
request (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzGpssEntity *facility, double units)
{
  return trz_gpss_request (run, node, slot, facility, units, TRZ_PREEMPTS_NOBODY);
}

static TrzAdmission
admits (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  return trz_gpss_admits (run, node, slot, request);
}

static gboolean
enter_seize (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  const TrzUnitRequest *granted = trz_own_state (run, node);

  granted->resource->holder = trz_claim (run, slot);
  return trz_gpss_take (run, node, slot);
}

static const TrzBehaviour seize_behaviour = {
  .state_size = sizeof (TrzUnitRequest),
  .is_brief = TRUE,
  .admits = admits,
  .takes_units = TRUE,
  .enter = enter_seize,
  .why_refuses = trz_gpss_why_no_facility,
  .extension = &(TrzGpssBlock){ trz_gpss_compile_action, TRZ_OPERATION_TAKE },
};

static G_GNUC_NO_INLINE gboolean
withdraw_claim (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzGpssEntity *facility)
{
  int place = trz_resource_find_displaced (run, &facility->resource, slot);

  if (place < 0)
    return trz_gpss_fail (
        run, node, slot, facility,
        N_ ("Transaction %s gives up the facility %s, which it does not have. Let it "
            "pass a SEIZE or PREEMPT of that facility first."),
        0);

  g_array_remove_index (facility->resource.displaced, place);
  trz_gpss_unsuspend (run, slot);
  return TRUE;
}

G_ALWAYS_INLINE static inline gboolean
release (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzGpssEntity *facility, double units)
{
  if (TRZ_UNLIKELY (facility->resource.holder.id != trz_claim (run, slot).id))
    return withdraw_claim (run, node, slot, facility);

  trz_resource_vacate (run, &facility->resource);
  trz_gpss_pass_on (run, facility);
  return TRUE;
}

static gboolean
enter_release (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  return trz_gpss_act (run, node, slot, release);
}

static const TrzBehaviour release_behaviour = {
  .is_brief = TRUE,
  .enter = enter_release,
  .extension = &(TrzGpssBlock){ trz_gpss_compile_action, TRZ_OPERATION_RELEASE },
};

/* Descriptions. */

static const TrzField facility_fields[] = {
  TRZ_FACILITY_OPERAND,
  TRZ_REMARKS,
};

const TrzType trz_seize_block = {
  TRZ_BLOCK_SHOWING (SEIZE, "seize", SEIZE, "utilisation", N_ ("busy %s")),
  .title = N_ ("Take a facility"),
  .help = N_ ("Takes a facility, which serves one at a time. While that is busy, transactions wait "
              "in the block before."),
  TRZ_FIELDS (facility_fields),
  TRZ_PORTS (trz_single_port),
  .behaviour = &seize_behaviour,
};

const TrzType trz_release_block = {
  TRZ_BLOCK (RELEASE, "release", RELEASE),
  .title = N_ ("Free a facility"),
  .help = N_ ("Gives up a facility that the transaction took with SEIZE."),
  TRZ_FIELDS (facility_fields),
  TRZ_PORTS (trz_single_port),
  .behaviour = &release_behaviour,
};

const TrzType trz_return_block = {
  TRZ_BLOCK (RETURN, "return", PLAIN),
  .title = N_ ("Return a facility"),
  .help = N_ ("Gives up a facility that the transaction took with PREEMPT."),
  TRZ_FIELDS (facility_fields),
  TRZ_PORTS (trz_single_port),
  .behaviour = &release_behaviour,
};
