#include "study/overrides.h"

#include "base/i18n.h"
#include "base/spelling.h"
#include "engine/program.h"

#include <string.h>

static void
override (TrzModel *model, const TrzElement *element, const char *field, const char *text,
          TrzProblems *problems)
{
  g_autofree char *value = g_strstrip (g_strdup (text));

  if (*value == '\0')
    {
      trz_element_report (element, field, problems, TRZ_SEVERITY_ERROR, "bad-override",
                          _ ("The new value is empty. Give a number."));
      return;
    }

  trz_program_try_field (model, element, field, value, problems);
  trz_model_set (model, element, field, value);
}

static void
override_setting (TrzModel *model, const char *field, const char *text, TrzProblems *problems)
{
  if (text && g_ascii_strcasecmp (text, "none") == 0)
    trz_model_set (model, trz_model_run_settings (model), field, NULL);
  else if (text)
    override (model, trz_model_run_settings (model), field, text, problems);
}

static char *
advise_name (const TrzModel *model, const char *name)
{
  TrzSpelling spelling = { name };

  for (TrzKind kind = TRZ_KIND_PARAMETER; kind <= TRZ_KIND_VARIABLE; kind++)
    for (guint i = 0; i < trz_model_count (model, kind); i++)
      {
        const char *known = trz_element_get (trz_model_get (model, kind, i), "name");
        if (known)
          trz_spelling_offer (&spelling, known);
      }
  return spelling.nearest ? g_strdup_printf (_ ("Did you mean “%s”?"), spelling.nearest)
                          : g_strdup (_ ("Add it to the model first."));
}

static const TrzElement *
find_target (const TrzModel *model, const char *name, TrzProblems *problems)
{
  for (TrzKind kind = TRZ_KIND_PARAMETER; kind <= TRZ_KIND_VARIABLE; kind++)
    {
      const TrzElement *target = trz_model_find_named (model, kind, name);
      if (target)
        return target;
    }

  g_autofree char *advice = advise_name (model, name);
  trz_problems_add (problems, TRZ_SEVERITY_ERROR, "bad-override", (TrzPlace){ 0 },
                    _ ("The model has no parameter or variable “%s”. %s"), name, advice);
  return NULL;
}

static void
assign (TrzModel *model, const char *assignment, TrzProblems *problems)
{
  const char *equals = strchr (assignment, '=');

  if (!equals)
    {
      trz_problems_add (problems, TRZ_SEVERITY_ERROR, "bad-override", (TrzPlace){ 0 },
                        _ ("“%s” sets nothing. Write NAME=VALUE."), assignment);
      return;
    }

  g_autofree char *name = g_strstrip (g_strndup (assignment, equals - assignment));
  const TrzElement *target = find_target (model, name, problems);
  if (target)
    override (model, target, "value", equals + 1, problems);
}

gboolean
trz_overrides_apply (const TrzOverrides *overrides, TrzModel *model, TrzProblems *problems)
{
  guint n_errors = trz_problems_count (problems, TRZ_SEVERITY_ERROR);

  for (char **assignment = overrides->assignments; assignment && *assignment; assignment++)
    assign (model, *assignment, problems);

  override_setting (model, "until", overrides->until, problems);
  override_setting (model, "count", overrides->count, problems);
  override_setting (model, "warmup", overrides->warmup, problems);
  override_setting (model, "seed", overrides->seed, problems);
  override_setting (model, "replications", overrides->replications, problems);
  override_setting (model, "max-transactions", overrides->max_transactions, problems);
  return trz_problems_count (problems, TRZ_SEVERITY_ERROR) == n_errors;
}

void
trz_overrides_clear (TrzOverrides *overrides)
{
  g_free (overrides->until);
  g_free (overrides->count);
  g_free (overrides->warmup);
  g_free (overrides->seed);
  g_free (overrides->replications);
  g_free (overrides->max_transactions);
  g_strfreev (overrides->assignments);
  *overrides = (TrzOverrides){ 0 };
}
