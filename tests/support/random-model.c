#include "support/random-model.h"

#include "nodes/catalogue.h"
#include "support/build.h"

#define PICK(rand, ...)                                                                            \
  pick ((rand), (const char *[]){ __VA_ARGS__ }, G_N_ELEMENTS (((const char *[]){ __VA_ARGS__ })))

static const char *
pick (GRand *rand, const char *const *options, gsize n_options)
{
  return options[g_rand_int_range (rand, 0, (int) n_options)];
}

/* Whole times make ties, and ties are where the order of things shows. */
static const char *
pick_time (GRand *rand)
{
  return PICK (rand, "1", "2", "0.3", "exponential(1.5)", "1±0.5", "sequence(1, 0, 2)",
               "normal(1, 0.7)", "1 + family / 2", "discrete(1, 0.5, 3, 0.5)",
               "exponential(1, stream=2)", "exponential(1, stream=-2)");
}

static void
add_source (TrzModel *model, GRand *rand)
{
  const TrzElement *node = build_node (model, "ag", NULL);

  trz_model_set (model, node, "interval", PICK (rand, "1", "2", "exponential(2)", "1.5±1"));
  trz_model_set (model, node, "batch", PICK (rand, NULL, NULL, "2", "poisson(1)"));
  trz_model_set (model, node, "limit", PICK (rand, NULL, NULL, "15"));
  trz_model_set (model, node, "priority", PICK (rand, NULL, "1", "sequence(0, 2, 1)"));
  trz_model_set (model, node, "family", PICK (rand, NULL, "1", "sequence(0, 1)"));
  trz_model_set (model, node, "blocked", PICK (rand, NULL, "wait"));
}

/* Each is a field and its values, of which "" leaves it unset and "time" is any time. */
static const struct
{
  const char *type, *field, *values;
} options[] = {
  { "queue", "order", "|fifo|lifo|priority|random|highest|lowest" },
  { "queue", "by", "attr.size" },
  { "queue", "capacity", "||3|4" },
  { "queue", "initial", "||2" },
  { "queue", "batch", "||||2|3|sequence(1, 2)" },
  { "queue", "merge", "first|last|sum" },
  { "serv", "time", "time" },
  { "serv", "channels", "|2|places" },
  { "serv", "initial", "||1" },
  { "serv", "preempt", "||resume|restart" },
  { "serv", "pull", "|||first|rotate|least|most" },
  { "delay", "time", "time" },
  { "key", "open", "||false" },
  { "key", "holds", "||true" },
  { "creat", "count", "1|2|sequence(0, 1)" },
  { "creat", "family", "|1" },
  { "delet", "family", "0|1" },
  { "delet", "family-to", "|1" },
  { "delet", "count", "1|2|family" },
  { "delet", "destroyer", "||0|mode" },
  { "send", "balance", "5|100" },
  { "send", "amount", "1|0.1|attr.size" },
  { "send", "order", "|priority" },
};

static void
add_inner_node (TrzModel *model, GRand *rand)
{
  const char *type = PICK (rand, "queue", "queue", "queue", "serv", "serv", "serv", "delay", "key",
                           "key", "creat", "delet", "send");
  const TrzElement *node = build_node (model, type, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    if (g_str_equal (options[i].type, type))
      {
        g_auto (GStrv) values = g_strsplit (options[i].values, "|", -1);
        const char *value = pick (rand, (const char **) values, g_strv_length (values));
        trz_model_set (model, node, options[i].field,
                       g_str_equal (value, "time") ? pick_time (rand) : value);
      }
  if (g_str_equal (type, "queue") && g_rand_int_range (rand, 0, 8) == 0)
    build_set (model, node, "capacity", "0", "initial", "", "batch", "", NULL);
}

/* 0 if the model has none of the type. */
static guint
pick_node (const TrzModel *model, GRand *rand, const char *type)
{
  guint count = trz_model_count (model, TRZ_KIND_NODE);
  guint start = g_rand_int_range (rand, 0, (int) count);

  for (guint i = 0; i < count; i++)
    {
      const TrzElement *node = trz_model_get (model, TRZ_KIND_NODE, (start + i) % count);
      if (g_str_equal (node->type->name, type))
        return node->id;
    }
  return 0;
}

static void
maybe_set_action (TrzModel *model, GRand *rand, const TrzElement *element, const char *field)
{
  guint key = pick_node (model, rand, "key");
  const char *format = key && g_rand_boolean (rand)
                           ? PICK (rand, "hold(%u)", "rels(%u)", "rels(%u)")
                           : PICK (rand, "mode = 1 - mode", "attr.size = uniform(0, 3)",
                                   "if age > 2 { priority = 2 } else { family = 1 }");
  g_autofree char *action = g_strdup_printf (format, key);

  if (g_rand_int_range (rand, 0, 4) == 0)
    trz_model_set (model, element, field, action);
}

static void
add_link (TrzModel *model, GRand *rand, const TrzElement *node, guint to, const char *port,
          guint position)
{
  const TrzElement *link = build_link (model, node->id, to, "port", port, NULL);
  g_autofree char *condition = g_strdup_printf (
      PICK (rand, "mode == 1", "family == 0", "inside(%u) < 2", "priority > 0 or mode == 0"), to);

  if (g_rand_int_range (rand, 0, 5) == 0)
    trz_model_set (model, link, "when", condition);
  if (position > 0)
    {
      trz_model_set (model, link, "fallback", PICK (rand, NULL, NULL, NULL, "true"));
      trz_model_set (model, link, "chance", PICK (rand, "0.3", "0.2 + mode / 10"));
      trz_model_set (model, link, "measure", PICK (rand, NULL, "mode"));
    }
  maybe_set_action (model, rand, link, "on-pass");
}

/* Links mostly lead on to later nodes; only those that take time may lead back. */
static void
connect_node (TrzModel *model, GRand *rand, const TrzElement *node, guint first_inner)
{
  int last = (int) trz_model_count (model, TRZ_KIND_NODE);

  trz_model_set (model, node, "route",
                 PICK (rand, NULL, NULL, "random", "random", "rotate", "least", "most",
                       "idle-longest", "idle-shortest", "all"));
  for (guint port = 0; port < node->type->n_ports; port++)
    for (guint i = 0, n = g_rand_int_range (rand, 1, 4); i < n; i++)
      {
        gboolean goes_back = trz_element_get (node, "time") && g_rand_int_range (rand, 0, 4) == 0;
        int lowest = (int) (goes_back ? first_inner : MAX (first_inner, node->id + 1));
        guint to = g_rand_int_range (rand, lowest, MIN (lowest + 3, last) + 1);

        add_link (model, rand, node, to == node->id ? to + 1 : to, node->type->ports[port].name, i);
      }
}

TrzModel *
random_model_new (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  TrzModel *model = trz_model_new (trz_catalogue ());
  guint n_sources = g_rand_int_range (rand, 1, 4);

  build_set (model, trz_model_run_settings (model), "until", "40", NULL);
  trz_model_set (model, trz_model_run_settings (model), "warmup", PICK (rand, NULL, NULL, "10"));
  trz_model_set (model, trz_model_run_settings (model), "count", PICK (rand, NULL, NULL, "25"));
  build_named (model, TRZ_KIND_PARAMETER, "places", "3");
  build_named (model, TRZ_KIND_VARIABLE, "mode", "0");
  for (guint i = 0; i < n_sources; i++)
    add_source (model, rand);
  for (int i = g_rand_int_range (rand, 2, 9); i > 0; i--)
    add_inner_node (model, rand);
  build_node (model, "term", NULL);

  for (guint i = 0; i < trz_model_count (model, TRZ_KIND_NODE); i++)
    {
      const TrzElement *node = trz_model_get (model, TRZ_KIND_NODE, i);
      g_autofree char *payee = g_strdup_printf ("%u", pick_node (model, rand, "send"));

      if (node->type->traits & TRZ_TRAIT_ACCOUNT)
        trz_model_set (model, node, "to", payee);
      if (node->type->n_ports > 0)
        connect_node (model, rand, node, n_sources + 1);
      maybe_set_action (model, rand, node, "on-enter");
      maybe_set_action (model, rand, node, "on-leave");
    }
  return model;
}
