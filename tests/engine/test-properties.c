/* What must hold in any model, checked after every event of random ones. */
#include "engine/inspect/holders.h"
#include "engine/kernel/kernel.h"
#include "engine/resources/pool.h"
#include "formats/trz/xml.h"
#include "gpss/blocks/facility.h"
#include "nodes/catalogue.h"
#include "nodes/serv.h"
#include "support/outcome.h"
#include "support/random-model.h"

#include <math.h>

typedef void (*Check) (const TrzRun *run);

/* Copies that are copied again may multiply without end. */
static const TrzRunOptions modest = { .max_transactions = 2000 };

static guint32
n_models (void)
{
  return g_test_slow () ? 4000 : 600;
}

static void
test_every_event (gconstpointer check)
{
  guint n_finished = 0;

  for (guint32 seed = 1; seed <= n_models (); seed++)
    {
      g_autoptr (TrzModel) model = random_model_new (seed);
      g_autoptr (TrzProgram) program = outcome_compile (model);
      g_autoptr (TrzRun) run = trz_run_new (program, modest);

      if (g_test_verbose ())
        g_test_message ("seed %u", seed);
      while (trz_run_advance (run, INFINITY, 1) == TRZ_RUN_GOING && trz_run_events (run) < 1000)
        (*(const Check *) check) (run);
      n_finished += trz_run_state (run) == TRZ_RUN_FINISHED;
    }
  g_assert_cmpuint (n_finished, >, n_models () * 8 / 10);
}

static double
or_zero (const TrzOwner *node, const char *key)
{
  return fmax (0, trz_owner_get (node, key));
}

static gboolean
is_verb (const TrzNode *node, const char *verb)
{
  return node->element->type->dialect && g_str_equal (node->element->type->code, verb);
}

/* Whether a transaction has been sent on from wherever it was, or may jump by no link. */
static gboolean
has_moves_without_links (const TrzRun *run)
{
  for (const TrzLink *link = run->program->links;
       link < run->program->links + run->program->n_links; link++)
    if (trz_gpss_jumps_unseen (link->from->element)
        || (link->port > 0 && trz_run_passes (run)[link->index] > 0
            && (is_verb (link->from, "UNLINK") || is_verb (link->from, "PREEMPT")
                || is_verb (link->from, "FUNAVAIL"))))
      return TRUE;
  return FALSE;
}

/* What a node took in and gave out, against what went along its links. */
static void
check_balance (const TrzResults *results, const TrzNode *node)
{
  const TrzOwner *result = &results->nodes[node->index];
  const TrzElement *element = node->element;
  const char *initial = trz_element_get (element, "initial");
  double in = or_zero (result, "created") + or_zero (result, "copies");
  double out = or_zero (result, "refused") + or_zero (result, "destroyed");

  if (node->exits[1].n_links == 0)
    out += or_zero (result, "abandoned");

  for (guint i = 0; i < results->n_links; i++)
    {
      in += results->program->links[i].to == node ? (double) results->passes[i] : 0;
      out += results->program->links[i].from == node ? (double) results->passes[i] : 0;
    }
  in += initial ? g_ascii_strtod (initial, NULL) : 0;

  double entered = result->statistics[TRZ_STAT_ENTERED];
  double left = result->statistics[TRZ_STAT_LEFT];
  if (is_verb (node, "GENERATE"))
    in = entered;
  if (element->type->n_ports == 0)
    g_assert_cmpfloat (left, ==, in);
  else if (is_verb (node, "ASSEMBLE")
           || (trz_element_get (element, "batch") && !(element->type->traits & TRZ_TRAIT_SOURCE)))
    g_assert_cmpfloat (left, >=, out);
  else
    g_assert_cmpfloat (left, ==, out);

  if (node->route == TRZ_ROUTE_ALL)
    g_assert_cmpfloat (entered, >=, in);
  else
    g_assert_cmpfloat (entered, ==, in);
}

static void
check_conservation (const TrzRun *run)
{
  g_autoptr (TrzResults) results = trz_results_new (run, 0);
  g_autofree guint *inside = g_new0 (guint, results->n_nodes);
  gboolean must_balance = results->since == 0 && !has_moves_without_links (run);
  guint accounted = 0;

  for (TrzSlot slot = run->free_slot; slot != TRZ_NONE; slot = trz_transaction (run, slot)->next)
    accounted++;
  TRZ_FOR_EACH_SLOT (slot, run)
    if (trz_transaction (run, slot)->node != TRZ_NONE)
      {
        inside[trz_transaction (run, slot)->node] +=
            !(trz_transaction (run, slot)->flags & TRZ_IS_PROXY);
        accounted++;
      }
  g_assert_cmpuint (accounted, ==, run->n_slots);

  for (guint i = 0; i < results->n_nodes; i++)
    {
      g_assert_cmpfloat (results->nodes[i].statistics[TRZ_STAT_INSIDE], ==, inside[i]);
      if (must_balance)
        check_balance (results, &run->nodes[i]);
    }
}

static void
check_nobody_oversleeps (const TrzRun *run)
{
  g_autoptr (TrzRun) copy = trz_run_copy (run);

  /* Those that were woken give way to a higher priority that is due at the same instant. */
  if (run->agenda.length > 0)
    {
      g_assert_true (trz_run_is_outranked (copy, -run->agenda.ranks->key));
      return;
    }

  /* A waking that is due at this instant is yet to come. */
  if (run->program->compares_clock && trz_run_next_time (run) == trz_now (run))
    return;

  TRZ_FOR_EACH_SLOT (slot, copy)
    {
      const TrzTransaction *transaction = trz_transaction (copy, slot);
      if (transaction->node == TRZ_NONE || !(transaction->flags & TRZ_WAITS))
        continue;

      /* As in GPSS World, one that a PREEMPT has refused waits for its turn, whoever the owner. */
      const TrzLink *link = trz_route_find (copy, &copy->nodes[transaction->node], slot);
      if (link && is_verb (link->to, "PREEMPT"))
        g_assert_cmpuint (((TrzUnitRequest *) trz_own_state (copy, link->to))->resource->holder.id,
                          !=, 0);
      else
        g_assert_null (link);
    }
}

static void
check_limits (const TrzRun *run)
{
  g_autoptr (TrzResults) results = trz_results_new (run, 0);

  for (guint i = 0; i < results->n_nodes; i++)
    {
      const TrzOwner *node = &results->nodes[i];
      gboolean keeps_copies = run->nodes[i].route == TRZ_ROUTE_ALL;

      if (node->view.capacity > 0 && !keeps_copies)
        g_assert_cmpfloat (node->view.count, <=, node->view.capacity);
      if (run->nodes[i].is_passage && !keeps_copies)
        g_assert_cmpfloat (node->statistics[TRZ_STAT_MAX_INSIDE], ==, 0);
      g_assert_cmpfloat (or_zero (node, "utilisation") + or_zero (node, "blocked"), <=, 1 + 1e-12);
      g_assert_cmpfloat (or_zero (node, "down"), <=, 1 + 1e-12);
      g_assert_false (trz_owner_get (node, "balance") < 0);
    }
}

/* What the repairs in hand have of the pool. */
static double
count_at_repairs (const TrzRun *run, const TrzNode *pool)
{
  const TrzUseList *uses = &run->program->repair_uses;
  double units = 0;

  for (guint i = 0; i < uses->length; i++)
    {
      const TrzServer *server = trz_own_state (run, uses->items[i]->node);

      for (guint j = 0; j < uses->items[i]->node->most_units && uses->items[i]->pool == pool; j++)
        units += server->channels[j].is_mended * uses->items[i]->units.expr->constant;
    }
  return units;
}

static void
check_pool (const TrzRun *run, const TrzNode *pool)
{
  double units = count_at_repairs (run, pool);

  TRZ_FOR_EACH_SLOT (slot, run)
    {
      const double held = trz_pool_held_by (run, pool, slot);

      g_assert_true (held == 0 || trz_transaction (run, slot)->node != TRZ_NONE);
      units += held;
    }
  g_assert_cmpfloat (trz_node_resource (run, pool)->busy.level.value, ==, units);
  g_assert_cmpfloat (units, <=, pool->most_units);
}

static void
check_server (const TrzRun *run, const TrzNode *node)
{
  const TrzServer *server = trz_own_state (run, node);
  guint working = 0, stalled = 0, seated = 0;
  double need;

  for (TrzSlot slot = trz_node_state (run, node)->first; slot != TRZ_NONE;
       slot = trz_transaction (run, slot)->next)
    {
      const TrzTransaction *transaction = trz_transaction (run, slot);

      working += transaction->timer != 0;
      stalled += transaction->mark >= TRZ_MARK_BROKEN;
      if (transaction->mark == TRZ_MARK_STOPPED)
        g_assert_nonnull (trz_pools_find_lacking (run, node, slot, &need));
    }
  g_assert_cmpfloat (server->resource.busy.level.value, ==, working);
  g_assert_cmpfloat (server->resource.stalled, ==, stalled);
  if (trz_resource_n_displaced (&server->resource) > 0)
    g_assert_false (trz_server_has_room (run, node));
  if (!trz_server_breaks_down (node))
    return;

  for (const TrzChannel *one = server->channels; one < server->channels + (gsize) node->most_units;
       one++)
    {
      seated += one->occupant != TRZ_NONE;
      g_assert_false (one->is_down && one->is_working);
    }
  g_assert_cmpfloat (seated, ==, working + stalled + server->resource.blocked.value);
  if (trz_node_heap (run, node, TRZ_SERV_REPAIRS)->length > 0)
    g_assert_nonnull (trz_pools_find_lacking (run, node, TRZ_NONE, &need));
}

/* Every unit and channel that is taken is taken by someone, and nobody waits for a free one. */
static void
check_units (const TrzRun *run)
{
  for (const TrzNode *node = run->nodes; node < run->nodes + run->program->n_nodes; node++)
    if (node->element->type->role == TRZ_ROLE_POOL)
      check_pool (run, node);
    else if (node->element->type->role == TRZ_ROLE_SERVER && !run->dialect_state)
      check_server (run, node);
}

static guint
count_on_chain (const TrzRun *run, const TrzGpssEntity *chain)
{
  guint count = 0;

  TRZ_FOR_EACH_SLOT (slot, run)
    count += trz_transaction (run, slot)->node != TRZ_NONE
             && *trz_gpss_hidden (run, slot, TRZ_GPSS_ON_CHAIN) == chain->index + 1;
  return count;
}

static void
check_facility (const TrzRun *run, const TrzGpssEntity *facility)
{
  gboolean is_owned = facility->resource.holder.id != 0;

  g_assert_cmpfloat (facility->contents.level.value, ==, is_owned);
  for (guint i = 0; i < trz_resource_n_displaced (&facility->resource); i++)
    {
      TrzClaim who = g_array_index (facility->resource.displaced, TrzClaim, i);

      if (trz_claim_is_alive (run, who))
        g_assert_true (trz_gpss_is_flagged (run, who.slot, TRZ_GPSS_PREEMPTED)
                       && (is_owned || facility->resource.availability != TRZ_AVAILABLE));
    }
}

static void
check_entities (const TrzRun *run)
{
  for (guint32 i = 0; run->dialect_state && i < trz_gpss_state (run)->n_entities; i++)
    {
      const TrzGpssEntity *entity = trz_gpss_state (run)->entities[i];

      if (entity->class == TRZ_GPSS_FACILITY)
        check_facility (run, entity);
      else if (entity->class == TRZ_GPSS_STORAGE)
        g_assert_true (entity->contents.min >= 0
                       && entity->contents.max <= entity->resource.capacity.value);
      else if (entity->class == TRZ_GPSS_QUEUE)
        g_assert_cmpfloat (entity->contents.level.value + entity->zero_entries, <=,
                           entity->contents.entries);
      else if (entity->class == TRZ_GPSS_CHAIN && entity->contents.entries > 0)
        g_assert_cmpfloat (entity->contents.level.value, ==, count_on_chain (run, entity));
    }
}

/* Little's law is exact: the area under the number inside is the time spent by all who came. */
static void
check_littles_law (const TrzRun *run)
{
  g_autoptr (TrzResults) results = trz_results_new (run, 0);

  for (guint i = 0; i < results->n_nodes && results->since == 0 && results->time > 0; i++)
    {
      const double *statistics = results->nodes[i].statistics;
      double spent = statistics[TRZ_STAT_LEFT] * or_zero (&results->nodes[i], "mean_time");

      TRZ_FOR_EACH_SLOT (slot, run)
        if (trz_transaction (run, slot)->node == i
            && !(trz_transaction (run, slot)->flags & TRZ_IS_PROXY))
          spent += results->time - trz_transaction (run, slot)->entered;
      if (run->nodes[i].route != TRZ_ROUTE_ALL)
        g_assert_cmpfloat_with_epsilon (statistics[TRZ_STAT_MEAN_INSIDE] * results->time, spent,
                                        1e-9 * (1 + spent));
    }
}

static TrzResults *
run_straight (const TrzModel *model)
{
  g_autoptr (TrzProgram) program = outcome_compile (model);
  g_autoptr (TrzRun) run = trz_run_new (program, modest);

  trz_run_advance (run, INFINITY, G_MAXUINT64);
  return trz_results_new (run, 0);
}

/* The other tests prove little of a block that nothing reaches. */
static void
test_every_block_is_reached (void)
{
  const TrzCatalogue *catalogue = trz_catalogue ();
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  guint n_finished = 0;

  for (guint32 seed = 1; seed <= 200; seed++)
    {
      g_autoptr (TrzModel) model = random_gpss_new (seed);
      g_autoptr (TrzResults) results = run_straight (model);

      n_finished += results->state == TRZ_RUN_FINISHED;
      for (guint i = 0; i < results->n_nodes; i++)
        if (results->nodes[i].statistics[TRZ_STAT_LEFT] > 0)
          g_hash_table_add (reached, (gpointer) results->nodes[i].node->type);
    }
  g_assert_cmpuint (n_finished, >, 180);
  for (guint i = catalogue->n_basic; i < catalogue->n_types; i++)
    if (!g_hash_table_contains (reached, catalogue->types[i]))
      g_test_fail_printf ("Nothing passes a %s", catalogue->types[i]->code);
}

static void
count_move (const TrzMove *move, gpointer count)
{
  ++*(guint *) count;
}

static void
test_watching_changes_nothing (void)
{
  guint n_moves = 0;

  for (guint32 seed = 1; seed <= n_models (); seed++)
    {
      g_autoptr (TrzModel) model = random_model_new (seed);
      g_autoptr (TrzResults) straight = run_straight (model);
      g_autoptr (TrzRun) run = trz_run_new (
          straight->program,
          (TrzRunOptions){ .record = TRUE, .max_transactions = modest.max_transactions });

      /* Cut it up by time and by events, and carry on in a copy each time. */
      for (guint slice = 0; trz_run_state (run) == TRZ_RUN_GOING; slice++)
        {
          g_autoptr (TrzRun) original = run;
          run = trz_run_copy (original);
          trz_run_observe (run, count_move, &n_moves);
          trz_run_advance (run, slice * 0.7, 1 + slice);
          trz_results_unref (trz_results_new (run, slice * 0.7));
        }

      g_autoptr (TrzResults) watched = trz_results_new (run, 0);
      outcome_assert_same (straight, watched);
    }
  g_assert_cmpuint (n_moves, >, 50 * n_models ());
}

static void
test_saving_changes_nothing (void)
{
  for (guint32 seed = 1; seed <= n_models (); seed++)
    {
      g_autoptr (TrzModel) model = random_model_new (seed);
      g_autoptr (TrzProblems) problems = trz_problems_new ();
      g_autofree char *saved = trz_xml_write (model);
      g_autoptr (TrzModel) loaded = trz_xml_read (saved, problems);
      g_autofree char *saved_again = trz_xml_write (loaded);
      g_autoptr (TrzResults) before = run_straight (model);
      g_autoptr (TrzResults) after = run_straight (loaded);

      g_assert_cmpstr (saved, ==, saved_again);
      outcome_assert_same (before, after);
    }
}

int
main (int argc, char **argv)
{
  static const Check checks[] = { check_conservation, check_nobody_oversleeps, check_limits,
                                  check_littles_law,  check_entities,          check_units };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/engine/properties/conservation", &checks[0], test_every_event);
  g_test_add_data_func ("/engine/properties/nobody-oversleeps", &checks[1], test_every_event);
  g_test_add_data_func ("/engine/properties/limits", &checks[2], test_every_event);
  g_test_add_data_func ("/engine/properties/littles-law", &checks[3], test_every_event);
  g_test_add_data_func ("/engine/properties/entities", &checks[4], test_every_event);
  g_test_add_data_func ("/engine/properties/units", &checks[5], test_every_event);
  g_test_add_func ("/engine/properties/every-block-is-reached", test_every_block_is_reached);
  g_test_add_func ("/engine/properties/watching", test_watching_changes_nothing);
  g_test_add_func ("/engine/properties/saving", test_saving_changes_nothing);
  return g_test_run ();
}
