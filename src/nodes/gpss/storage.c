#include "nodes/gpss/describe.h"

enum
{
  STORAGE,
  UNITS
};

/* What `admits`, or a hand-over, has found for `enter`. */
typedef struct
{
  guint32 storage;
  double units;
} Request;

static inline double
free_units (const TrzGpssEntity *storage)
{
  return storage->is_unavailable ? -1 : storage->capacity - storage->level.value;
}

static TrzAdmission
admits (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  const TrzSetting *settings = node->settings;
  const TrzGpssEntity *storage = trz_gpss_entity (run, &settings[STORAGE], slot);
  double units = trz_gpss_units (run, &settings[UNITS], slot);

  if (!storage)
    return TRZ_REFUSES_THIS;

  *(Request *) trz_own_state (run, node) = (Request){ storage->index, units };
  if (units <= free_units (storage))
    return TRZ_ADMITS;
  if (units > storage->capacity)
    trz_gpss_fail (
        run, node, slot, storage,
        _ ("Transaction %s asks the storage %s for more than its %s units. Ask for fewer, "
           "or enlarge the STORAGE."),
        storage->capacity);
  return settings[STORAGE].index == TRZ_NONE || settings[UNITS].expr->uses ? TRZ_REFUSES_THIS
                                                                           : TRZ_REFUSES_ALL;
}

static void
enlist (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  const Request *request = trz_own_state (run, node);

  if (run->state == TRZ_RUN_FAILED)
    return;

  TrzGpssEntity *storage = trz_gpss_state (run)->entities[request->storage];
  *trz_gpss_hidden (run, slot, TRZ_GPSS_DEMAND) = request->units;
  storage->least_demand =
      storage->delayed.length > 0 ? MIN (storage->least_demand, request->units) : request->units;
  trz_gpss_enlist (run, &storage->delayed, slot);
}

static gboolean
enter_enter (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  const Request *request = trz_own_state (run, node);
  TrzGpssEntity *storage = trz_gpss_state (run)->entities[request->storage];

  storage->entries += request->units;
  trz_gpss_set_level (run, storage, storage->level.value + request->units);
  return TRUE;
}

static void
why_refuses (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzReason *reason)
{
  const TrzGpssEntity *storage =
      node->is_fickle ? NULL : trz_gpss_entity (run, node->settings, slot);
  g_autofree char *name = storage && reason->text ? trz_gpss_entity_name (run, storage) : NULL;

  if (!storage)
    trz_reason_say (reason, _ ("%s does not admit it"), reason->name);
  else if (storage->is_unavailable)
    trz_reason_say (reason, _ ("the storage %s is unavailable"), name);
  else
    trz_reason_say (reason, _ ("the storage %s has %s of %s units free"), name,
                    trz_number_plain (MAX (0, free_units (storage))).text,
                    trz_number_plain (storage->capacity).text);
}

static void
compile (TrzGpssTranslator *translator, TrzNode *node, TrzSetting *settings)
{
  trz_gpss_hide (translator, TRZ_GPSS_DEMAND);
  trz_gpss_compile_refuser (translator, node, settings);
}

static const TrzBehaviour enter_behaviour = {
  .state_size = sizeof (Request),
  .is_brief = TRUE,
  .admits = admits,
  .enlist = enlist,
  .enter = enter_enter,
  .why_refuses = why_refuses,
  .extension = &(TrzGpssBlock){ compile },
};

/* First fit. Those that ask for too much wait in `pending` meanwhile, which a storage has no other
 * use for. */
void
trz_gpss_fill_storage (TrzRun *run, TrzGpssEntity *storage)
{
  TrzHeap *skipped = &storage->pending;
  double least_skipped = INFINITY;

  while (free_units (storage) >= storage->least_demand && trz_run_trim (run, &storage->delayed))
    {
      TrzRank waiter = trz_heap_pop (&storage->delayed);
      double units = *trz_gpss_hidden (run, waiter.item, TRZ_GPSS_DEMAND);

      if (units > free_units (storage))
        {
          trz_heap_push (skipped, waiter);
          least_skipped = MIN (least_skipped, units);
          continue;
        }
      *(Request *) trz_own_state (run, trz_run_awaited_node (run, waiter.item)) =
          (Request){ storage->index, units };
      trz_run_hand_over (run, waiter.item);
    }

  if (storage->delayed.length == 0)
    storage->least_demand = least_skipped;
  while (skipped->length > 0)
    trz_heap_push (&storage->delayed, skipped->ranks[--skipped->length]);
}

static gboolean
enter_leave (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  TrzGpssEntity *storage = trz_gpss_entity (run, &node->settings[STORAGE], slot);
  double units = trz_gpss_units (run, &node->settings[UNITS], slot);

  if (storage && units > storage->level.value)
    trz_gpss_fail (
        run, node, slot, storage,
        _ ("Transaction %s gives the storage %s back more than the %s units in use. Let it "
           "pass an ENTER of that storage first."),
        storage->level.value);
  else if (storage)
    {
      trz_gpss_set_level (run, storage, storage->level.value - units);
      trz_gpss_fill_storage (run, storage);
    }
  return TRUE;
}

static const TrzBehaviour leave_behaviour = { .is_brief = TRUE, .enter = enter_leave };

static gboolean
set_availability (TrzRun *run, const TrzNode *node, TrzSlot slot, gboolean is_available)
{
  TrzGpssEntity *storage = trz_gpss_entity (run, &node->settings[STORAGE], slot);

  if (!storage)
    return TRUE;

  storage->is_unavailable = !is_available;
  trz_gpss_fill_storage (run, storage);
  trz_gpss_wake (run, storage);
  return TRUE;
}

static gboolean
enter_sunavail (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  return set_availability (run, node, slot, FALSE);
}

static gboolean
enter_savail (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  return set_availability (run, node, slot, TRUE);
}

static const TrzBehaviour sunavail_behaviour = { .is_brief = TRUE, .enter = enter_sunavail };
static const TrzBehaviour savail_behaviour = { .is_brief = TRUE, .enter = enter_savail };

/* Descriptions. */

static const TrzField enter_fields[] = {
  TRZ_OPERAND ('A', "storage", TRZ_FIELD_REQUIRED, N_ ("Storage"),
               N_ ("The name or number of the storage. A STORAGE command gives its capacity."),
               .refers = TRZ_GPSS_STORAGE, .initial = "Pool"),
  TRZ_OPERAND ('B', "units", 0, N_ ("Units"), N_ ("How many units the transaction counts for."),
               .fallback = "1"),
  TRZ_REMARKS,
};

const TrzType trz_enter_block = {
  TRZ_BLOCK_SHOWING (ENTER, "enter", "utilisation", N_ ("busy %s")),
  .title = N_ ("Take storage units"),
  .help = N_ (
      "Takes units of a storage. Until enough are free, transactions wait in the block before."),
  TRZ_FIELDS (enter_fields),
  TRZ_PORTS (trz_single_port),
  .behaviour = &enter_behaviour,
};

const TrzType trz_leave_block = {
  TRZ_BLOCK (LEAVE, "leave"),
  .title = N_ ("Free storage units"),
  .help = N_ ("Gives back units of a storage."),
  TRZ_FIELDS (enter_fields),
  TRZ_PORTS (trz_single_port),
  .behaviour = &leave_behaviour,
};

static const TrzField sunavail_fields[] = {
  TRZ_OPERAND ('A', "storage", TRZ_FIELD_REQUIRED, N_ ("Storage"),
               N_ ("The name or number of the storage. A STORAGE command gives its capacity."),
               .refers = TRZ_GPSS_STORAGE, .initial = "Pool"),
  TRZ_REMARKS,
};

const TrzType trz_sunavail_block = {
  TRZ_BLOCK (SUNAVAIL, "sunavail"),
  .title = N_ ("Close a storage"),
  .help = N_ ("Makes a storage unavailable: nobody enters, but those inside may leave."),
  TRZ_FIELDS (sunavail_fields),
  TRZ_PORTS (trz_single_port),
  .behaviour = &sunavail_behaviour,
};

const TrzType trz_savail_block = {
  TRZ_BLOCK (SAVAIL, "savail"),
  .title = N_ ("Open a storage"),
  .help = N_ ("Makes a storage available again."),
  TRZ_FIELDS (sunavail_fields),
  TRZ_PORTS (trz_single_port),
  .behaviour = &savail_behaviour,
};
