/* What the blocks share at run time. A function that fails has failed the run. */
#pragma once

#include "gpss/compile/translator.h"

/* NULL on failure. */
TrzGpssEntity *trz_gpss_computed_entity (TrzRun *run, const TrzSetting *setting, TrzGpssClass class,
                                         TrzSlot slot);

static inline TrzGpssEntity *
trz_gpss_entity (TrzRun *run, const TrzSetting *setting, TrzSlot slot)
{
  if (TRZ_LIKELY (setting->index != TRZ_NONE))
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
  if (TRZ_LIKELY (!setting->expr->uses && setting->expr->constant == 1))
    return 1;
  return trz_gpss_computed_units (run, setting, slot);
}

/* What a block does with the entity and the units that its first two operands give. */
typedef gboolean (*TrzGpssAction) (TrzRun *run, const TrzNode *node, TrzSlot slot,
                                   TrzGpssEntity *entity, double units);

/* Compiles such a block. If those operands are a name and 1, or a name alone, it sets the node's
 * `resource`. */
void trz_gpss_compile_action (TrzGpssTranslator *translator, TrzNode *node, TrzSetting *settings);

/* Returns what the action does, or FALSE on failure. */
gboolean trz_gpss_act_on_computed (TrzRun *run, const TrzNode *node, TrzSlot slot,
                                   TrzGpssAction action);

G_ALWAYS_INLINE static inline gboolean
trz_gpss_act (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzGpssAction action)
{
  if (TRZ_UNLIKELY (node->resource == TRZ_NONE))
    return trz_gpss_act_on_computed (run, node, slot, action);
  return action (run, node, slot, trz_gpss_entity_of (trz_node_resource (run, node)), 1);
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

/* Reports a way that is missing. */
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

/* Fails the run with a message whose first two %s are the transaction and the entity. It
 * translates the format, and returns TRUE. */
gboolean trz_gpss_fail (TrzRun *run, const TrzNode *node, TrzSlot slot, const TrzGpssEntity *entity,
                        const char *format, double number);

/* Compiles an operand that names a function ("FN") or a parameter ("P") into the value of that.
 * FN$Name, and a parameter operand that is not constant, are values already. */
void trz_gpss_compile_value_of (TrzGpssTranslator *translator, TrzSetting *setting,
                                const char *attribute_name);
gboolean trz_gpss_is_function (const char *text);

/* Once all blocks are compiled: makes each block that takes units a reader of its entity, if anyone
 * may wait at its wait point and not at the resource. */
void trz_gpss_connect_takers (TrzGpssTranslator *translator);

/* After that: declares the block's `operation`, unless it has more to do in this program. */
void trz_gpss_declare_operation (const TrzGpssTranslator *translator, TrzNode *node);

/* The `admits` of a block that takes units, with the operands worked out. */
G_ALWAYS_INLINE static inline gboolean
trz_gpss_request (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzGpssEntity *entity,
                  double units, TrzPreemption preemption)
{
  TrzUnitRequest *request = trz_own_state (run, node);

  *request = (TrzUnitRequest){ &entity->resource, units, preemption };
  return trz_resource_admits (run, request, slot);
}

TrzAdmission trz_gpss_admits_computed (TrzRun *run, const TrzNode *node, TrzSlot slot,
                                       TrzGpssAction request);

/* The same from the operands. */
G_ALWAYS_INLINE static inline TrzAdmission
trz_gpss_admits (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzGpssAction request)
{
  if (TRZ_UNLIKELY (node->resource == TRZ_NONE))
    return trz_gpss_admits_computed (run, node, slot, request);
  return trz_gpss_act (run, node, slot, request) ? TRZ_ADMITS : TRZ_REFUSES_ALL;
}

/* Its `enter`. */
static inline gboolean
trz_gpss_take (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  const TrzUnitRequest *request = trz_own_state (run, node);

  trz_resource_take (run, request->resource, request->units);
  return trz_gpss_wake (run, trz_gpss_entity_of (request->resource));
}

/* advance.c. A preempted transaction moves until it reaches a delay, whose time then stands still.
 * Suspending returns the time that was left. */
double trz_gpss_suspend (TrzRun *run, const TrzNode *cause, TrzSlot slot);
void trz_gpss_unsuspend (TrzRun *run, TrzSlot slot);

/* Turns the operands A and B of GENERATE or ADVANCE into one time, in the first. */
void trz_gpss_compile_time (TrzGpssTranslator *translator, TrzNode *node, TrzSetting *settings);

/* generate.c. Drops the block's next arrival, and starts it as at the beginning of a run. */
void trz_gpss_renew (TrzRun *run, const TrzNode *node);

/* chain.c */
void trz_gpss_unchain (TrzRun *run, TrzSlot slot);
