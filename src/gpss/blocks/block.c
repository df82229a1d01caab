#include "gpss/blocks/block.h"

#include "base/i18n.h"

TrzGpssEntity *
trz_gpss_computed_entity (TrzRun *run, const TrzSetting *setting, TrzGpssClass class, TrzSlot slot)
{
  double number = trz_run_evaluate (run, setting, slot);
  TrzGpssEntity *entity = trz_gpss_obtain (run, class, number);

  if (!entity)
    {
      trz_run_fault (run, setting);
      return NULL;
    }

  gboolean is_undefined =
      class == TRZ_GPSS_STORAGE
          ? entity->resource.capacity.value == 0
          : (class == TRZ_GPSS_TABLE || class == TRZ_GPSS_MATRIX) && !entity->cells;
  if (!is_undefined)
    return entity;

  g_autofree char *name = trz_gpss_entity_name (run, entity);
  trz_run_fail (run, setting->element, setting->field->name, "bad-value",
                _ ("No %s is called %s. Define it, and number its name with EQU."),
                trz_gpss_entity_type (class)->code, name);
  return NULL;
}

guint32
trz_gpss_parameter (TrzRun *run, const TrzSetting *setting, TrzSlot slot)
{
  if (setting->index != TRZ_NONE)
    return setting->index;

  guint32 index = trz_gpss_find_parameter (run, trz_run_evaluate (run, setting, slot), TRUE);
  if (index == TRZ_NONE)
    trz_run_fault (run, setting);
  return index;
}

double
trz_gpss_computed_units (TrzRun *run, const TrzSetting *setting, TrzSlot slot)
{
  /* 0.3 / 0.1 falls just short of 3. */
  return trunc (trz_run_evaluate_amount (run, setting, slot) + 1e-9);
}

void
trz_gpss_require_way (TrzGpssTranslator *translator, const TrzNode *node, TrzGpssWay way)
{
  if (node->exits[way.port].n_links == 0
      && !trz_element_get (node->element, way.setting->field->name))
    trz_element_report (node->element, way.setting->field->name, translator->compiler->problems,
                        TRZ_SEVERITY_ERROR, "bad-field", "%s",
                        _ ("It is empty. Give a label, or draw a link from that exit."));
}

static const TrzNode *
check_target (TrzRun *run, const TrzSetting *setting, const TrzNode *target)
{
  if (!target)
    trz_run_fault (run, setting);
  else if (target->element->type->traits & TRZ_TRAIT_SOURCE)
    trz_run_fail (run, setting->element, setting->field->name, "bad-value", "%s",
                  _ ("It leads to a GENERATE, which nothing can enter. Put the label on the block "
                     "after it."));
  return run->state == TRZ_RUN_FAILED ? NULL : target;
}

const TrzNode *
trz_gpss_way_target (TrzRun *run, const TrzNode *node, TrzGpssWay way, TrzSlot slot)
{
  if (node->exits[way.port].n_links > 0)
    return node->exits[way.port].links[0]->to;
  return check_target (run, way.setting,
                       trz_gpss_numbered_block (run, trz_run_evaluate (run, way.setting, slot)));
}

void
trz_gpss_jump (TrzRun *run, const TrzSetting *setting, TrzSlot slot, double number)
{
  const TrzNode *target = check_target (run, setting, trz_gpss_numbered_block (run, number));

  if (target)
    trz_run_aim (run, slot, target->index);
}

void
trz_gpss_take_way (TrzRun *run, const TrzNode *node, TrzGpssWay way, TrzSlot slot)
{
  if (node->exits[way.port].n_links > 0)
    trz_transaction (run, slot)->port = (guint8) way.port;
  else if (way.setting->expr)
    trz_gpss_jump (run, way.setting, slot, trz_run_evaluate (run, way.setting, slot));
}

/* Only a block that keeps nothing of its own about a transaction can lose one. */
static gboolean
can_be_sent (TrzRun *run, TrzSlot slot)
{
  const TrzTransaction *transaction = trz_transaction (run, slot);
  guint64 set = trz_gpss_set_of (run, &transaction->subject, trz_attributes (run, slot));

  return run->nodes[transaction->node].element->type->dialect
         && !trz_gpss_find_assembly (run, transaction->node, set);
}

void
trz_gpss_send (TrzRun *run, const TrzNode *node, TrzGpssWay way, TrzSlot active, TrzSlot slot)
{
  const TrzNode *target = trz_gpss_way_target (run, node, way, active);

  if (target && !can_be_sent (run, slot))
    {
      g_autofree char *place =
          trz_element_describe (run->nodes[trz_transaction (run, slot)->node].element);

      trz_run_fail (run, node->element, way.setting->field->name, "bad-value",
                    _ ("Transaction %s cannot be taken out of %s. Let it give up the facility "
                       "before it goes there."),
                    trz_transaction_name (run, slot).text, place);
    }
  if (!target || run->state == TRZ_RUN_FAILED)
    return;

  if (node->exits[way.port].n_links > 0)
    trz_run_passes (run)[node->exits[way.port].links[0]->index]++;
  if (trz_gpss_is_flagged (run, slot, TRZ_GPSS_ON_CHAIN))
    trz_gpss_unchain (run, slot);
  trz_run_interrupt (run, slot);
  trz_run_aim (run, slot, target->index);
  if (slot == active)
    return;

  trz_run_withdraw (run, slot);
  trz_run_resume (run, slot);
}

TrzOperator
trz_gpss_relation (int choice)
{
  static const TrzOperator relations[] = {
    TRZ_OPERATOR_EQUAL,   TRZ_OPERATOR_UNEQUAL, TRZ_OPERATOR_LESS,
    TRZ_OPERATOR_AT_MOST, TRZ_OPERATOR_GREATER, TRZ_OPERATOR_AT_LEAST,
  };

  return relations[CLAMP (choice, 0, (int) G_N_ELEMENTS (relations) - 1)];
}

gboolean
trz_gpss_fail (TrzRun *run, const TrzNode *node, TrzSlot slot, const TrzGpssEntity *entity,
               const char *format, double number)
{
  g_autofree char *name = trz_gpss_entity_name (run, entity);

  trz_run_fail (run, node->element, NULL, "bad-value", _ (format),
                trz_transaction_name (run, slot).text, name, trz_number_shown (number, 10).text);
  return TRUE;
}

void
trz_gpss_compile_action (TrzGpssTranslator *translator, TrzNode *node, TrzSetting *settings)
{
  trz_gpss_compile_operands (translator, settings, TRZ_NONE);
  settings->data = g_str_equal (settings[1].field->name, "units") ? &settings[1] : NULL;
  if (settings->index != TRZ_NONE
      && (!settings->data || trz_setting_constant (settings->data, 0) == 1))
    node->resource = (long long) trz_gpss_named_offset (translator->program, settings->index)
                     + (long long) offsetof (TrzGpssEntity, resource);
  for (guint i = 0; i < node->element->type->n_fields && node->behaviour->admits; i++)
    node->admits_randomly |= settings[i].expr && (settings[i].expr->uses & TRZ_USES_DRAWS);
}

gboolean
trz_gpss_act_on_computed (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzGpssAction action)
{
  const TrzSetting *units = node->settings->data;
  TrzGpssEntity *entity = trz_gpss_entity (run, node->settings, slot);

  return entity && action (run, node, slot, entity, units ? trz_gpss_units (run, units, slot) : 1);
}

TrzAdmission
trz_gpss_admits_computed (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzGpssAction request)
{
  const TrzSetting *units = node->settings->data;

  if (trz_gpss_act_on_computed (run, node, slot, request))
    return TRZ_ADMITS;
  return node->settings->index == TRZ_NONE || (units && units->expr->uses) ? TRZ_REFUSES_THIS
                                                                           : TRZ_REFUSES_ALL;
}

static void
connect_exit (TrzGpssTranslator *translator, const TrzNode *node, const TrzExit *exit)
{
  for (guint i = 0; i < exit->n_links && (node->is_passage || !trz_exit_sole_link (exit)); i++)
    {
      const TrzNode *target = exit->links[i]->to;
      const TrzSetting *entity = target->settings;

      if (target->behaviour->takes_units && entity->expr)
        trz_wait_points_add (trz_gpss_readers_of (translator, entity->field->refers, entity->index),
                             target->index);
    }
}

void
trz_gpss_connect_takers (TrzGpssTranslator *translator)
{
  const TrzProgram *program = translator->program;

  for (const TrzNode *node = program->nodes; node < program->nodes + program->n_nodes; node++)
    for (guint port = 0; port < TRZ_MAX_PORTS; port++)
      connect_exit (translator, node, &node->exits[port]);
}

void
trz_gpss_declare_operation (const TrzGpssTranslator *translator, TrzNode *node)
{
  const TrzGpssScript *script = translator->script;
  const TrzGpssBlock *block = node->behaviour->extension;

  if (!block || !block->operation || script->hidden[TRZ_GPSS_PREEMPTED] != TRZ_NONE)
    return;
  if (block->operation == TRZ_OPERATION_HOLD
      || (node->resource != TRZ_NONE
          && !trz_gpss_is_read (script, script->named->pdata[node->settings->index])))
    node->operation = block->operation;
}

gboolean
trz_gpss_is_function (const char *text)
{
  return g_ascii_strncasecmp (text, "FN", 2) == 0
         && (text[2] == '$' || text[2] == '*' || g_ascii_isdigit (text[2]));
}

void
trz_gpss_compile_value_of (TrzGpssTranslator *translator, TrzSetting *setting,
                           const char *attribute_name)
{
  const TrzGpssAttribute *attribute = trz_gpss_find_attribute (attribute_name);
  const char *text = trz_element_get (setting->element, setting->field->name);

  setting->index = TRZ_NONE;
  if (!text)
    return;

  TrzGpssField outer = trz_gpss_open_field (translator, setting);
  TrzGpssReference reference = trz_gpss_parse_reference (translator, text, attribute->class);
  gboolean is_value = attribute->class == TRZ_GPSS_FUNCTION
                          ? trz_gpss_is_function (text)
                          : reference.number && reference.number->uses;

  setting->expr = reference.number && !is_value
                      ? trz_gpss_build_attribute (translator, attribute, reference, TRZ_NO_OPERANDS)
                      : reference.number;
  trz_gpss_finish_field (translator, outer, setting, TRZ_NONE);
}
