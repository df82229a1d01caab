#include "gpss/blocks/describe.h"

/* How many queues a transaction's attributes can record. Further ones are assemblies of one. */
enum
{
  MAX_MEMBERSHIPS = 8
};

/* Two attributes of a transaction. */
typedef struct __attribute__ ((may_alias))
{
  guint64 queue; /* its index plus 1, or 0 */
  double since;
} Membership;

/* Its membership of the queue; or else, if `takes_free`, the first that is free. */
G_ALWAYS_INLINE static inline Membership *
find_membership (const TrzRun *run, TrzSlot slot, const TrzGpssEntity *queue, gboolean takes_free)
{
  const TrzGpssScript *script = trz_gpss_script (run);
  Membership *first = (Membership *) (trz_attributes (run, slot) + script->first_membership);
  Membership *end = first + script->n_memberships, *found = NULL;

  for (Membership *one = first; one < end; one++)
    if (one->queue == queue->index + 1)
      return one;
    else if (takes_free && !found && one->queue == 0)
      found = one;
  return found;
}

static TrzGpssAssembly *
find_further_membership (TrzRun *run, TrzSlot slot, const TrzGpssEntity *queue, gboolean adds)
{
  guint32 place = run->program->n_nodes + queue->index;
  guint64 id = trz_transaction (run, slot)->subject.id;
  TrzGpssAssembly *assembly = trz_gpss_find_assembly (run, place, id);

  return assembly || !adds ? assembly : trz_gpss_add_assembly (run, place, id);
}

static G_GNUC_NO_INLINE gboolean
join_further (TrzRun *run, TrzSlot slot, TrzGpssEntity *queue)
{
  find_further_membership (run, slot, queue, TRUE)->since = trz_now (run);
  return trz_gpss_wake (run, queue);
}

G_ALWAYS_INLINE static inline gboolean
join (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzGpssEntity *queue, double units)
{
  Membership *membership = find_membership (run, slot, queue, TRUE);

  queue->contents.entries += units;
  trz_contents_add (&queue->contents, trz_now (run), units);
  if (TRZ_UNLIKELY (!membership))
    return join_further (run, slot, queue);

  *membership = (Membership){ queue->index + 1, trz_now (run) };
  return trz_gpss_wake (run, queue);
}

static gboolean
enter_queue (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  return trz_gpss_act (run, node, slot, join);
}

static void
compile (TrzGpssTranslator *translator, TrzNode *node, TrzSetting *settings)
{
  TrzGpssScript *script = translator->script;

  trz_gpss_compile_action (translator, node, settings);
  script->n_memberships = settings->index == TRZ_NONE
                              ? MAX_MEMBERSHIPS
                              : MIN (script->n_memberships + 1, MAX_MEMBERSHIPS);
}

static const TrzBehaviour queue_behaviour = {
  .is_brief = TRUE,
  .enter = enter_queue,
  .extension = &(TrzGpssBlock){ compile },
};

static G_GNUC_NO_INLINE gboolean
tabulate_wait (TrzRun *run, TrzGpssEntity *queue, double since, double units)
{
  TrzGpssEntity **entities = trz_gpss_state (run)->entities;

  for (guint32 table = queue->table; table != TRZ_NONE; table = entities[table]->table)
    trz_gpss_observe (run, entities[table], trz_gpss_time_since (run, since), units);
  return trz_gpss_wake (run, queue);
}

static inline gboolean
end_wait (TrzRun *run, TrzGpssEntity *queue, double since, double units)
{
  if (!(trz_now (run) > since))
    queue->zero_entries += units;
  return queue->table == TRZ_NONE ? trz_gpss_wake (run, queue)
                                  : tabulate_wait (run, queue, since, units);
}

static G_GNUC_NO_INLINE gboolean
depart_further (TrzRun *run, TrzSlot slot, TrzGpssEntity *queue, double units)
{
  TrzGpssAssembly *further = find_further_membership (run, slot, queue, FALSE);

  if (!further)
    return trz_gpss_wake (run, queue);

  double since = further->since;
  g_hash_table_remove (trz_gpss_state (run)->assemblies, further);
  return end_wait (run, queue, since, units);
}

G_ALWAYS_INLINE static inline gboolean
depart (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzGpssEntity *queue, double units)
{
  if (TRZ_UNLIKELY (units > queue->contents.level.value))
    return trz_gpss_fail (
        run, node, slot, queue,
        N_ ("Transaction %s takes more out of the queue %s than the %s in it. Let it "
            "pass a QUEUE of that name first."),
        queue->contents.level.value);

  Membership *membership = find_membership (run, slot, queue, FALSE);
  trz_contents_remove (&queue->contents, trz_now (run), units);
  if (TRZ_UNLIKELY (!membership))
    return depart_further (run, slot, queue, units);

  membership->queue = 0;
  return end_wait (run, queue, membership->since, units);
}

static gboolean
enter_depart (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  return trz_gpss_act (run, node, slot, depart);
}

static const TrzBehaviour depart_behaviour = {
  .is_brief = TRUE,
  .enter = enter_depart,
  .extension = &(TrzGpssBlock){ trz_gpss_compile_action },
};

/* Descriptions. */

static const TrzField queue_fields[] = {
  TRZ_OPERAND ('A', "queue", TRZ_FIELD_REQUIRED, N_ ("Queue"),
               N_ ("The name or number of the queue."), .refers = TRZ_GPSS_QUEUE,
               .initial = "Line"),
  TRZ_OPERAND ('B', "units", 0, N_ ("Units"), N_ ("How many units the transaction counts for."),
               .fallback = "1"),
  TRZ_REMARKS,
};

const TrzType trz_queue_block = {
  TRZ_BLOCK_SHOWING (QUEUE, "queue", QUEUE, "mean_time", N_ ("wait %s")),
  .traits = TRZ_TRAIT_WAITING,
  .title = N_ ("Join a queue"),
  .help = N_ ("Starts measuring a wait. It never holds a transaction."),
  TRZ_FIELDS (queue_fields),
  TRZ_PORTS (trz_single_port),
  .behaviour = &queue_behaviour,
};

const TrzType trz_depart_block = {
  TRZ_BLOCK (DEPART, "depart", DEPART),
  .title = N_ ("Leave a queue"),
  .help = N_ ("Ends the wait that QUEUE started measuring."),
  TRZ_FIELDS (queue_fields),
  TRZ_PORTS (trz_single_port),
  .behaviour = &depart_behaviour,
};
