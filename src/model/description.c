#include "model/description.h"

#include "base/i18n.h"

const TrzPort trz_single_port[1] = { { "", N_ ("Exit") } };

/* In the order of the engine's TrzRoute. */
static const TrzChoice routes[] = {
  { "first", N_ ("First that is free") },
  { "random", N_ ("At random") },
  { "rotate", N_ ("In turn") },
  { "least", N_ ("Least loaded") },
  { "most", N_ ("Most loaded") },
  { "idle-longest", N_ ("Idle longest") },
  { "idle-shortest", N_ ("Idle shortest") },
  { "all", N_ ("A copy to each") },
  { NULL },
};

static const TrzField name_field = { "name", TRZ_FIELD_TEXT, 0, N_ ("Name"),
                                     N_ ("Shown on the diagram and in the results.") };

static const TrzField closing_fields[] = {
  { "route", TRZ_FIELD_CHOICE, 0, N_ ("Way out"),
    N_ ("How a link is chosen when several leave the node."), "first", .choices = routes },
  { "on-enter", TRZ_FIELD_ACTION, 0, N_ ("On entering"), N_ ("Runs when a transaction enters.") },
  { "on-leave", TRZ_FIELD_ACTION, 0, N_ ("On leaving"), N_ ("Runs when a transaction leaves.") },
};

static const TrzStatistic common_statistics[TRZ_N_COMMON_STATS] = {
  { "entered", TRZ_UNIT_COUNT, N_ ("Entered") },
  { "left", TRZ_UNIT_COUNT, N_ ("Departed") },
  { "inside", TRZ_UNIT_COUNT, N_ ("Inside") },
  { "mean_inside", TRZ_UNIT_NUMBER, N_ ("Mean inside") },
  { "max_inside", TRZ_UNIT_COUNT, N_ ("Most inside") },
  { "mean_time", TRZ_UNIT_TIME, N_ ("Mean stay") },
  { "sd_time", TRZ_UNIT_TIME, N_ ("SD of stay") },
  { "max_time", TRZ_UNIT_TIME, N_ ("Longest stay") },
};

/* The same, named for the node where it has words of its own. */
static const TrzStatistic of_roles[TRZ_ROLE_SERVER + 1][TRZ_N_COMMON_STATS] = {
  [TRZ_ROLE_QUEUE] = {
    [TRZ_STAT_INSIDE] = { "inside", TRZ_UNIT_COUNT, N_ ("Queue length") },
    [TRZ_STAT_MEAN_INSIDE] = { "mean_inside", TRZ_UNIT_NUMBER, N_ ("Mean queue length") },
    [TRZ_STAT_MAX_INSIDE] = { "max_inside", TRZ_UNIT_COUNT, N_ ("Longest queue") },
    [TRZ_STAT_MEAN_TIME] = { "mean_time", TRZ_UNIT_TIME, N_ ("Mean wait") },
    [TRZ_STAT_SD_TIME] = { "sd_time", TRZ_UNIT_TIME, N_ ("SD of wait") },
    [TRZ_STAT_MAX_TIME] = { "max_time", TRZ_UNIT_TIME, N_ ("Longest wait") },
  },
  [TRZ_ROLE_SERVER] = {
    [TRZ_STAT_INSIDE] = { "inside", TRZ_UNIT_COUNT, N_ ("In service") },
    [TRZ_STAT_MEAN_INSIDE] = { "mean_inside", TRZ_UNIT_NUMBER, N_ ("Mean in service") },
    [TRZ_STAT_MAX_INSIDE] = { "max_inside", TRZ_UNIT_COUNT, N_ ("Most in service") },
  },
};

static const TrzStatistic on_target = { "on_target", TRZ_UNIT_SHARE, N_ ("Share on target") };

static const TrzStatistic time_percentiles[TRZ_N_PERCENTILES] = {
  { "p50_time", TRZ_UNIT_TIME, N_ ("Median wait") },
  { "p90_time", TRZ_UNIT_TIME, N_ ("90th percentile of wait") },
  { "p95_time", TRZ_UNIT_TIME, N_ ("95th percentile of wait") },
  { "p99_time", TRZ_UNIT_TIME, N_ ("99th percentile of wait") },
};

static const TrzStatistic lifetime_percentiles[TRZ_N_PERCENTILES] = {
  { "p50_lifetime", TRZ_UNIT_TIME, N_ ("Median time in the system") },
  { "p90_lifetime", TRZ_UNIT_TIME, N_ ("90th percentile of the time in the system") },
  { "p95_lifetime", TRZ_UNIT_TIME, N_ ("95th percentile of the time in the system") },
  { "p99_lifetime", TRZ_UNIT_TIME, N_ ("99th percentile of the time in the system") },
};

gboolean
trz_kind_has_types (TrzKind kind)
{
  return kind == TRZ_KIND_NODE || kind == TRZ_KIND_COMMAND;
}

gboolean
trz_kind_is_output (TrzKind kind)
{
  return kind >= TRZ_KIND_SCENARIO && kind <= TRZ_KIND_REPORT;
}

gboolean
trz_kind_is_value (TrzKind kind)
{
  return kind >= TRZ_KIND_PARAMETER && kind <= TRZ_KIND_FIGURE;
}

gboolean
trz_kind_has_ends (TrzKind kind)
{
  return kind == TRZ_KIND_LINK || kind == TRZ_KIND_USE;
}

const TrzType *const *
trz_catalogue_list (const TrzCatalogue *catalogue, TrzKind kind, guint *length)
{
  *length = kind == TRZ_KIND_NODE ? catalogue->n_types : catalogue->n_commands;
  return kind == TRZ_KIND_NODE ? catalogue->types : catalogue->commands;
}

const TrzType *
trz_catalogue_find_of_kind (const TrzCatalogue *catalogue, TrzKind kind, const char *name)
{
  guint length;
  const TrzType *const *types = trz_catalogue_list (catalogue, kind, &length);

  for (guint i = 0; i < length; i++)
    if (g_ascii_strcasecmp (types[i]->name, name) == 0)
      return types[i];
  return NULL;
}

const TrzType *
trz_catalogue_find (const TrzCatalogue *catalogue, const char *name)
{
  return trz_catalogue_find_of_kind (catalogue, TRZ_KIND_NODE, name);
}

/* A node that nothing leaves has no route, and one of a dialect, or a pool, has no actions. */
static guint
first_closing_field (const TrzType *type)
{
  return type->dialect || type->role == TRZ_ROLE_POOL ? G_N_ELEMENTS (closing_fields)
                                                      : type->n_ports == 0;
}

guint
trz_type_n_fields (const TrzType *type)
{
  if (type->kind != TRZ_KIND_NODE)
    return type->n_fields;
  return 1 + type->n_fields + G_N_ELEMENTS (closing_fields) - first_closing_field (type);
}

const TrzField *
trz_type_field (const TrzType *type, guint index)
{
  if (type->kind != TRZ_KIND_NODE)
    return &type->fields[index];
  if (index == 0)
    return &name_field;
  if (index <= type->n_fields)
    return &type->fields[index - 1];
  return &closing_fields[index - 1 - type->n_fields + first_closing_field (type)];
}

guint
trz_type_n_statistics (const TrzType *type)
{
  return TRZ_N_COMMON_STATS + type->n_statistics + (type->traits & TRZ_TRAIT_TARGET ? 1 : 0)
         + (type->traits & TRZ_TRAIT_PERCENTILES ? TRZ_N_PERCENTILES : 0);
}

static const TrzStatistic *
statistic_of_traits (TrzTraits traits, guint index)
{
  if (traits & TRZ_TRAIT_TARGET && index-- == 0)
    return &on_target;
  return traits & TRZ_TRAIT_LIFETIMES ? &lifetime_percentiles[index] : &time_percentiles[index];
}

const TrzStatistic *
trz_type_statistic (const TrzType *type, guint index)
{
  if (index >= TRZ_N_COMMON_STATS + type->n_statistics)
    return statistic_of_traits (type->traits, index - TRZ_N_COMMON_STATS - type->n_statistics);
  if (index >= TRZ_N_COMMON_STATS)
    return &type->statistics[index - TRZ_N_COMMON_STATS];
  if (!type->dialect && type->role < G_N_ELEMENTS (of_roles) && of_roles[type->role][index].key)
    return &of_roles[type->role][index];
  return &common_statistics[index];
}

int
trz_type_find_field (const TrzType *type, const char *name)
{
  guint n_fields = trz_type_n_fields (type);

  for (guint i = 0; i < n_fields; i++)
    {
      const char *known = trz_type_field (type, i)->name;

      if (known[0] == name[0] && known[1] == name[1] && g_str_equal (known, name))
        return (int) i;
    }
  return -1;
}

int
trz_type_find_statistic (const TrzType *type, const char *key)
{
  for (guint i = 0; i < trz_type_n_statistics (type); i++)
    if (g_str_equal (trz_type_statistic (type, i)->key, key))
      return (int) i;
  return -1;
}

int
trz_type_find_port (const TrzType *type, const char *name)
{
  for (guint i = 0; i < type->n_ports + (type->optional_port_field != NULL); i++)
    if (g_ascii_strcasecmp (type->ports[i].name, name ? name : "") == 0)
      return (int) i;
  return -1;
}

int
trz_field_find_choice (const TrzField *field, const char *value)
{
  g_autofree char *word = g_strstrip (g_strdup (value ? value : ""));

  for (int i = 0; field->choices[i].value; i++)
    if (g_ascii_strcasecmp (field->choices[i].value, word) == 0)
      return i;
  return -1;
}

gboolean
trz_field_is_code (const TrzField *field)
{
  return field->kind >= TRZ_FIELD_CONSTANT;
}
