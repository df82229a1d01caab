#include "engine/compile/compiler.h"

#include "base/i18n.h"
#include "engine/compile/schedule.h"
#include "engine/figures/figures.h"
#include "engine/kernel/dialect.h"
#include "model/variables.h"

#include <math.h>

enum
{
  MAX_REPLICATIONS = 1000000,
};

gpointer
trz_program_alloc (TrzProgram *program, gsize count, gsize size)
{
  gpointer block = g_malloc0_n (count, size);

  g_ptr_array_add (program->blocks, block);
  return block;
}

static int
compare_ids (gconstpointer a, gconstpointer b, gpointer data)
{
  const TrzNode *nodes = data;
  guint first = nodes[*(const guint32 *) a].element->id;
  guint second = nodes[*(const guint32 *) b].element->id;

  return (first > second) - (first < second);
}

const TrzNode *
trz_program_find_node (const TrzProgram *program, double id)
{
  guint low = 0, high = program->n_nodes;

  while (low < high)
    {
      guint middle = (low + high) / 2;
      const TrzNode *node = &program->nodes[program->by_id[middle]];

      if (node->element->id == id)
        return node;
      if (node->element->id < id)
        low = middle + 1;
      else
        high = middle;
    }
  return NULL;
}

static TrzProgram *
program_new (const TrzModel *model)
{
  TrzProgram *program = g_atomic_rc_box_new0 (TrzProgram);

  program->model = trz_model_copy (model);
  program->code = trz_code_new ();
  program->refusal_flag = TRZ_NONE;
  program->blocks = g_ptr_array_new_with_free_func (g_free);
  program->n_nodes = trz_model_count (model, TRZ_KIND_NODE);
  program->n_links = trz_model_count (model, TRZ_KIND_LINK);
  program->states_size = program->nodes_size = (program->n_links + 1) * sizeof (guint64);
  program->n_variables = trz_model_count (model, TRZ_KIND_VARIABLE);
  program->nodes = trz_program_alloc (program, program->n_nodes + 1, sizeof (TrzNode));
  program->links = trz_program_alloc (program, program->n_links + 1, sizeof (TrzLink));
  program->variables = trz_program_alloc (program, program->n_variables, sizeof (TrzVariable));
  program->n_schedules = trz_model_count (model, TRZ_KIND_SCHEDULE);
  program->schedules = trz_program_alloc (program, program->n_schedules, sizeof (TrzSchedule));
  program->has_timers = program->n_schedules > 0 || trz_model_count (model, TRZ_KIND_USE) > 0;
  program->by_id = trz_program_alloc (program, program->n_nodes, sizeof (guint32));

  for (guint i = 0; i < program->n_nodes; i++)
    {
      program->nodes[i].index = program->by_id[i] = i;
      program->nodes[i].element = trz_model_get (program->model, TRZ_KIND_NODE, i);
    }
  g_qsort_with_data (program->by_id, (int) program->n_nodes, sizeof (guint32), compare_ids,
                     program->nodes);
  return program;
}

static void
compile_quantities (TrzCompiler *compiler, TrzKind kind)
{
  for (guint i = 0; i < trz_model_count (compiler->model, kind); i++)
    {
      const TrzElement *element = trz_model_get (compiler->model, kind, i);

      trz_compile_setting (compiler, element, trz_type_field (element->type, 0),
                           trz_element_get (element, "name"), 0);
      double value = trz_compiler_constant (compiler, element, "value", 0);
      if (kind == TRZ_KIND_VARIABLE)
        compiler->program->variables[i].initial = value;
    }
}

static void
find_totals (TrzCompiler *compiler)
{
  g_autoptr (GHashTable) totals = trz_model_infer_totals (compiler->model);

  for (guint i = 0; i < compiler->program->n_variables; i++)
    {
      const TrzElement *variable = trz_model_get (compiler->model, TRZ_KIND_VARIABLE, i);
      const TrzField *field =
          trz_type_field (variable->type, trz_type_find_field (variable->type, "kind"));
      const char *name = trz_element_get (variable, "name");
      const char *kind = trz_element_get (variable, "kind");

      trz_compile_setting (compiler, variable, field, kind, 0);
      compiler->program->variables[i].is_total = kind
                                                     ? trz_element_is (variable, "kind", "total")
                                                     : name && g_hash_table_contains (totals, name);
    }
}

static guint
compile_number_of_runs (TrzCompiler *compiler, const char *field)
{
  const TrzElement *run = trz_model_run_settings (compiler->model);
  double number = round (fmax (1, trz_compiler_constant (compiler, run, field, 1)));

  if (number <= MAX_REPLICATIONS)
    return (guint) number;

  trz_element_report (run, field, compiler->problems, TRZ_SEVERITY_ERROR, "bad-field",
                      _ ("That is too many. Give at most %d."), MAX_REPLICATIONS);
  return 1;
}

static void
compile_replications (TrzCompiler *compiler, TrzRunSettings *settings)
{
  /* Fewer often agree by chance, and the search would end too soon. */
  static const guint LEAST_FOR_PRECISION = 10;
  const TrzElement *run = trz_model_run_settings (compiler->model);

  settings->max_replications = settings->replications =
      compile_number_of_runs (compiler, "replications");
  if (!trz_element_get (run, "precise"))
    return;

  settings->max_replications =
      MAX (settings->replications, compile_number_of_runs (compiler, "max-replications"));
  settings->replications =
      CLAMP (LEAST_FOR_PRECISION, settings->replications, settings->max_replications);
  settings->precision = trz_compiler_constant (compiler, run, "precision", 0);
  if (settings->precision >= 1)
    trz_element_report (run, "precision", compiler->problems, TRZ_SEVERITY_ERROR, "bad-field", "%s",
                        _ ("It is a part of the mean, below 1. For five per cent give 0.05."));
}

static void
compile_run_settings (TrzCompiler *compiler)
{
  const TrzElement *run = trz_model_run_settings (compiler->model);
  TrzRunSettings *settings = &compiler->program->settings;

  settings->until = trz_time_round (trz_compiler_constant (compiler, run, "until", INFINITY));
  settings->count = trz_compiler_constant (compiler, run, "count", INFINITY);
  settings->warmup = trz_time_round (trz_compiler_constant (compiler, run, "warmup", 0));
  settings->seed = (guint64) round (fmax (0, trz_compiler_constant (compiler, run, "seed", 1)));
  settings->max_transactions = (guint) fmin (
      G_MAXUINT, fmax (1, round (trz_compiler_constant (compiler, run, "max-transactions", 1))));

  compile_replications (compiler, settings);

  if (settings->warmup > 0 && settings->warmup >= settings->until)
    trz_element_report (run, "warmup", compiler->problems, TRZ_SEVERITY_ERROR, "bad-field", "%s",
                        _ ("The warm-up takes the whole run. Shorten it, or run for longer."));
}

/* `point` is woken when something changes that decides who may enter or pass. */
static const TrzSetting *
compile_fields (TrzCompiler *compiler, const TrzElement *element, guint64 stream_key, guint32 point)
{
  guint n_fields = trz_type_n_fields (element->type);
  TrzSetting *settings = trz_program_alloc (compiler->program, n_fields, sizeof (TrzSetting));

  for (guint i = 0; i < n_fields; i++)
    {
      const TrzField *field = trz_type_field (element->type, i);
      gboolean decides = field->kind == TRZ_FIELD_CONDITION || (field->flags & TRZ_FIELD_ADMISSION);

      compiler->reader = decides ? point : TRZ_NONE;
      compiler->follower = point;
      compiler->has_follower = (field->flags & TRZ_FIELD_READS_SCHEDULES) != 0;
      settings[i] = trz_compile_setting (compiler, element, field, element->values[i], stream_key);
    }
  compiler->reader = TRZ_NONE;
  compiler->has_follower = FALSE;
  return settings;
}

static const TrzSetting *
find_setting (const TrzSetting *settings, const char *field)
{
  int index = trz_type_find_field (settings->element->type, field);

  return index < 0 ? NULL : &settings[index];
}

static const TrzSetting *
find_code (const TrzSetting *settings, const char *field)
{
  const TrzSetting *setting = find_setting (settings, field);

  return setting && setting->expr ? setting : NULL;
}

static void
compile_node (TrzCompiler *compiler, TrzNode *node)
{
  TrzProgram *program = compiler->program;
  guint64 key = trz_stream_key_add (trz_stream_key_add_text (0, "node"), node->element->id);
  const TrzSetting *all = compile_fields (compiler, node->element, key, node->index);
  const TrzSetting *route = find_setting (all, "route");

  node->settings = all + 1;
  node->route = route ? route->choice : TRZ_ROUTE_FIRST;
  node->on_enter = find_code (all, "on-enter");
  node->on_leave = find_code (all, "on-leave");
  node->target = find_code (all, "target");
  program->has_targets |= node->target != NULL;
  node->capacity = TRZ_UNLIMITED;
  node->behaviour = node->element->type->behaviour;
  if (node->behaviour->prepare)
    node->behaviour->prepare (node, compiler->problems);
  node->state_size = MAX (node->state_size, node->behaviour->state_size);
  program->has_timers |= node->has_timers;
  for (guint port = 0; port < node->element->type->n_ports; port++)
    node->exits[port].route = node->route;

  node->stream = trz_code_add_stream (program->code, trz_stream_key_add_text (key, "node"));
  if (node->route == TRZ_ROUTE_RANDOM)
    trz_code_add_stream (program->code, trz_stream_key_add_text (key, "route"));

  node->first_heap = program->n_heaps;
  program->n_heaps += node->n_heaps;
  node->records_stays = !(node->element->type->traits & TRZ_TRAIT_LIFETIMES)
                        && node->operation != TRZ_OPERATION_CREATE;
  node->ranks_stays = node->records_stays && (node->element->type->traits & TRZ_TRAIT_PERCENTILES);
  node->state_offset = (long long) program->states_size;
  node->resource =
      node->owns_resource ? node->state_offset + (long long) sizeof (TrzNodeState) : TRZ_NONE;
  program->states_size += sizeof (TrzNodeState) + (node->state_size + 7) / 8 * 8;
  program->nodes_size = program->states_size;
}

/* Links with the same ends must not draw the same numbers. */
static guint64
link_stream_key (const TrzElement *link, GHashTable *twins)
{
  guint64 key = trz_stream_key_add (trz_stream_key_add_text (0, "link"), link->from);

  key = trz_stream_key_add (key, link->to);
  guint ordinal = GPOINTER_TO_UINT (g_hash_table_lookup (twins, &key));
  g_hash_table_insert (twins, g_memdup2 (&key, sizeof key), GUINT_TO_POINTER (ordinal + 1));
  return trz_stream_key_add (key, ordinal);
}

static void
compile_link (TrzCompiler *compiler, guint index, GHashTable *twins)
{
  TrzProgram *program = compiler->program;
  const TrzElement *element = trz_model_get (compiler->model, TRZ_KIND_LINK, index);
  TrzLink *link = &program->links[index];

  link->index = index;
  link->settings = compile_fields (compiler, element, link_stream_key (element, twins),
                                   program->n_nodes + index);
  link->when = find_code (link->settings, "when");
  link->chance = find_code (link->settings, "chance");
  link->measure = find_code (link->settings, "measure");
  link->on_pass = find_code (link->settings, "on-pass");
  link->is_fallback = find_setting (link->settings, "fallback")->choice;
  if (!trz_compiler_check_link (compiler, element))
    return;

  link->from = trz_program_find_node (program, element->from);
  link->to = trz_program_find_node (program, element->to);
  link->port = trz_type_find_port (link->from->element->type, trz_element_get (element, "port"));
  link->route = link->from->exits[link->port].route;
  link->compares_clock =
      link->when && (trz_expr_clock_uses (link->when->expr) & TRZ_CLOCK_COMPARED);
  program->compares_clock |= link->compares_clock;
  program->has_timers |= link->compares_clock;
}

static void
compile_dialect (TrzCompiler *compiler)
{
  TrzProgram *program = compiler->program;

  for (TrzKind kind = TRZ_KIND_COMMAND; kind <= TRZ_KIND_NODE; kind++)
    for (guint i = 0; i < trz_model_count (compiler->model, kind) && !program->dialect; i++)
      program->dialect = trz_model_get (compiler->model, kind, i)->type->dialect;
  if (!program->dialect)
    return;

  trz_program_add_entrances (program);
  program->script = program->dialect->compile (compiler);
}

static void
compile_network (TrzCompiler *compiler)
{
  TrzProgram *program = compiler->program;
  g_autoptr (GHashTable) twins = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  for (guint i = 0; i < program->n_nodes; i++)
    compile_node (compiler, &program->nodes[i]);
  for (guint i = 0; i < program->n_links; i++)
    compile_link (compiler, i, twins);
  trz_program_wire (program);
  trz_compile_uses (compiler);
  compile_dialect (compiler);
  trz_program_finish_nodes (program);

  /* Only the general way gives units back and cancels a waking. */
  if (program->n_uses == 0 && !program->compares_clock)
    trz_program_find_short_cuts (program);
  trz_program_find_losses (program);
  trz_program_find_circuits (program);

  for (TrzNode *node = program->nodes; node < program->nodes + program->n_nodes; node++)
    for (TrzExit *exit = node->exits; exit < node->exits + TRZ_MAX_PORTS; exit++)
      if (exit->route == TRZ_ROUTE_RANDOM && exit->n_regular > 0)
        trz_compiler_sum_chances (compiler, node, exit);
}

TrzProgram *
trz_program_compile (const TrzModel *model, TrzProblems *problems)
{
  g_autoptr (TrzProgram) program = program_new (model);
  guint earlier_errors = trz_problems_count (problems, TRZ_SEVERITY_ERROR);
  TrzCompiler compiler = { program->model,   program->code, problems,
                           trz_names_new (), program,       TRZ_NONE };

  compile_quantities (&compiler, TRZ_KIND_PARAMETER);
  compile_quantities (&compiler, TRZ_KIND_VARIABLE);
  trz_compile_families (&compiler);
  find_totals (&compiler);
  for (guint i = 0; i < trz_model_count (model, TRZ_KIND_DATA); i++)
    compile_fields (&compiler, trz_model_get (program->model, TRZ_KIND_DATA, i), 0, TRZ_NONE);
  compile_run_settings (&compiler);
  trz_compile_schedules (&compiler);
  compile_network (&compiler);
  trz_compile_figures (&compiler);
  trz_names_free (compiler.names);

  if (trz_problems_count (problems, TRZ_SEVERITY_ERROR) > earlier_errors)
    return NULL;
  return g_steal_pointer (&program);
}

static void
readers_clear (const TrzReaders *readers)
{
  g_free (readers->conditions.indices);
  g_free (readers->followers.indices);
}

static void
program_clear (gpointer data)
{
  TrzProgram *program = data;

  for (guint i = 0; i < program->n_nodes; i++)
    {
      g_free (program->nodes[i].readers.indices);
      g_free (program->nodes[i].uses.items);
      g_free (program->nodes[i].repair_uses.items);
      g_free (program->nodes[i].ending_uses.items);
    }
  for (guint i = 0; i < program->n_variables; i++)
    readers_clear (&program->variables[i].readers);
  for (guint i = 0; i < program->n_schedules; i++)
    readers_clear (&program->schedules[i].readers);
  g_free (program->repair_uses.items);
  for (guint i = 0; i < program->n_wait_points; i++)
    g_free (program->wait_points[i].behind.indices);
  if (program->script)
    program->dialect->free_script (program->script);
  g_free (program->clock_readers.indices);
  g_free (program->wait_points);
  g_ptr_array_unref (program->figures);
  g_ptr_array_unref (program->blocks);
  trz_code_free (program->code);
  g_object_unref (program->model);
}

TrzProgram *
trz_program_ref (TrzProgram *program)
{
  return g_atomic_rc_box_acquire (program);
}

void
trz_program_unref (TrzProgram *program)
{
  g_atomic_rc_box_release_full (program, program_clear);
}

const TrzRunSettings *
trz_program_settings (const TrzProgram *program)
{
  return &program->settings;
}

const TrzModel *
trz_program_model (const TrzProgram *program)
{
  return program->model;
}

static const TrzExpr *
find_expr (const TrzSetting *settings, const char *field)
{
  const TrzSetting *setting = find_setting (settings, field);

  return setting ? setting->expr : NULL;
}

const TrzExpr *
trz_program_node_expr (const TrzProgram *program, guint node, const char *field)
{
  return find_expr (program->nodes[node].settings - 1, field);
}

const TrzExpr *
trz_program_link_expr (const TrzProgram *program, guint link, const char *field)
{
  return find_expr (program->links[link].settings, field);
}

const TrzExpr *
trz_program_use_expr (const TrzProgram *program, guint use)
{
  return program->uses[use].units.expr;
}

TrzProfile
trz_program_node_profile (const TrzProgram *program, guint node, const char *field)
{
  return trz_setting_profile (find_setting (program->nodes[node].settings - 1, field));
}

GPtrArray *
trz_program_list_dialect_attributes (const TrzProgram *program)
{
  GPtrArray *names = g_ptr_array_new ();

  if (program->dialect)
    program->dialect->list_attributes (program, names);
  return names;
}
