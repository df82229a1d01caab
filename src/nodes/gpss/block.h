/* What the blocks share at run time. A function that fails has failed the run. */
#pragma once

#include "nodes/gpss/translator.h"

/* NULL on failure. */
TrzGpssEntity *trz_gpss_computed_entity (TrzRun *run, const TrzSetting *setting, TrzGpssClass class,
                                         TrzSlot slot);

static inline TrzGpssEntity *
trz_gpss_entity (TrzRun *run, const TrzSetting *setting, TrzSlot slot)
{
  if (G_LIKELY (setting->index != TRZ_NONE))
    return trz_gpss_state (run)->entities[setting->index];
  return trz_gpss_computed_entity (run, setting, setting->field->refers, slot);
}

/* The attribute of the parameter that the operand names for `slot`; TRZ_NONE on failure. */
guint32 trz_gpss_parameter (TrzRun *run, const TrzSetting *setting, TrzSlot slot);

/* A whole number from 0; 0 on failure. */
double trz_gpss_computed_units (TrzRun *run, const TrzSetting *setting, TrzSlot slot);

static inline double
trz_gpss_units (TrzRun *run, const TrzSetting *setting, TrzSlot slot)
{
  if (G_LIKELY (!setting->expr->uses && setting->expr->constant == 1))
    return 1;
  return trz_gpss_computed_units (run, setting, slot);
}

static inline double *
trz_gpss_hidden (const TrzRun *run, TrzSlot slot, TrzGpssHidden what)
{
  return &trz_attributes (run, slot)[trz_gpss_script (run)->hidden[what]];
}

static inline gboolean
trz_gpss_is_flagged (const TrzRun *run, TrzSlot slot, TrzGpssHidden what)
{
  return trz_gpss_script (run)->hidden[what] != TRZ_NONE && *trz_gpss_hidden (run, slot, what) != 0;
}

/* Makes attributes read this transaction. */
void trz_gpss_focus (TrzRun *run, TrzSlot slot);

/* A way out of a block: the link from a port, or else an operand that gives a block's number. */
typedef struct
{
  guint port;
  const TrzSetting *setting;
} TrzGpssWay;

static inline gboolean
trz_gpss_has_way (const TrzNode *node, TrzGpssWay way)
{
  return node->exits[way.port].n_links > 0 || way.setting->expr;
}

/* Complains of a way that is missing. */
void trz_gpss_require_way (TrzGpssTranslator *translator, const TrzNode *node, TrzGpssWay way);

/* Where the way leads for `slot`; NULL on failure. It must exist. */
const TrzNode *trz_gpss_way_target (TrzRun *run, const TrzNode *node, TrzGpssWay way, TrzSlot slot);

/* Makes a transaction in the node leave by the way, if there is one. */
void trz_gpss_take_way (TrzRun *run, const TrzNode *node, TrzGpssWay way, TrzSlot slot);
void trz_gpss_jump (TrzRun *run, const TrzSetting *setting, TrzSlot slot, double number);

/* Sends a transaction from wherever it is along the way of `node`, which `active` is in. */
void trz_gpss_send (TrzRun *run, const TrzNode *node, TrzGpssWay way, TrzSlot active, TrzSlot slot);

/* By its place in TRZ_RELATION_CHOICES. */
TrzOperator trz_gpss_relation (int choice);

/* Fails the run with a message whose first two %s are the transaction and the entity. */
void trz_gpss_fail (TrzRun *run, const TrzNode *node, TrzSlot slot, const TrzGpssEntity *entity,
                    const char *format, double number);

/* Compiles an operand that names a function, as Name or as FN$Name, into the function's value. */
void trz_gpss_compile_function_operand (TrzGpssTranslator *translator, TrzSetting *setting);
gboolean trz_gpss_is_function (const char *text);

/* The same for a parameter: a name or number gives its value, and anything else is a value already.
 */
void trz_gpss_compile_parameter_value (TrzGpssTranslator *translator, TrzSetting *setting);

/* For a block that refuses: it is woken by changes of the entity that `setting` names. */
void trz_gpss_compile_refuser (TrzGpssTranslator *translator, TrzNode *node, TrzSetting *settings);

/* Puts a refused transaction on an entity's list, by priority and then by arrival. */
static inline void
trz_gpss_enlist (TrzRun *run, TrzHeap *list, TrzSlot slot)
{
  trz_run_rank (run, list, slot, -trz_transaction (run, slot)->subject.priority, ++run->serial);
}

/* advance.c. A preempted transaction moves until it reaches a delay, whose time then stands still.
 * Suspending returns the time that was left. */
double trz_gpss_suspend (TrzRun *run, const TrzNode *cause, TrzSlot slot);
void trz_gpss_unsuspend (TrzRun *run, TrzSlot slot);

/* Turns the operands A and B of GENERATE or ADVANCE into one time, in the first. */
void trz_gpss_compile_time (TrzGpssTranslator *translator, TrzNode *node, TrzSetting *settings);

/* chain.c */
void trz_gpss_unchain (TrzRun *run, TrzSlot slot);
