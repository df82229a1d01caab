/* Finds the short cuts that the wiring allows. None changes a result. */
#include "engine/compile/compiler.h"
#include "engine/kernel/behaviour.h"

/* A node is brief only if nothing could miss a transaction that passes through it. */
static gboolean
is_brief (const TrzNode *node)
{
  for (const TrzExit *exit = node->exits; exit < node->exits + TRZ_MAX_PORTS; exit++)
    for (const TrzLink **link = exit->links; link < exit->links + exit->n_links; link++)
      if (!(*link)->is_jump && ((*link)->to == node || (*link)->to->is_passage))
        return FALSE;
  return node->behaviour->is_brief && !node->is_read && !node->feeds_pull
         && node->route != TRZ_ROUTE_ALL;
}

static void
find_only_links (TrzNode *node)
{
  for (guint port = 0; port < TRZ_MAX_PORTS; port++)
    {
      const TrzLink *sole = trz_exit_sole_link (&node->exits[port]);

      node->short_cuts.only[port] = sole && sole->is_plain ? sole : NULL;
    }
}

static void
find_exponential (TrzNode *node)
{
  const TrzExpr *time = node->time ? node->time->expr : NULL;

  node->short_cuts.exponential = time ? time->exponential : 0;
  node->short_cuts.mean = time ? time->constant : 0;
}

static void
find_station (TrzProgram *program, TrzNode *server)
{
  if (server->operation != TRZ_OPERATION_SERVE || server->n_entries != 1
      || server->route == TRZ_ROUTE_ALL)
    return;

  TrzNode *queue = &program->nodes[server->entries[0]->from->index];
  if (queue->is_queue && queue->short_cuts.only[0])
    {
      queue->short_cuts.server = server;
      server->short_cuts.queue = queue;
    }
}

static gboolean
can_inline (const TrzProgram *program, const TrzLink *link)
{
  const TrzNode *target = link->to;

  if (target->on_enter || !(target->short_cuts.is_brief || target->operation == TRZ_OPERATION_HOLD))
    return FALSE;

  switch (target->operation)
    {
    case TRZ_OPERATION_FIFO:
      return target->short_cuts.server != NULL;
    case TRZ_OPERATION_TAKE:
      return !link->from->behaviour->keeps && !link->from->behaviour->leave
             && link->from->capacity == TRZ_UNLIMITED && program->refusal_flag == TRZ_NONE;
    case TRZ_OPERATION_END:
      return !target->on_leave;
    default:
      return target->operation == TRZ_OPERATION_HOLD || target->operation == TRZ_OPERATION_RELEASE;
    }
}

static TrzLinkShortCuts
find_for_link (const TrzProgram *program, const TrzLink *link)
{
  return (TrzLinkShortCuts){
    .is_direct = true,
    .is_open = link->to->capacity == TRZ_UNLIMITED && !link->to->behaviour->admits,
    .is_passing = link->to->short_cuts.is_brief,
    .operation = can_inline (program, link) ? link->to->operation : TRZ_OPERATION_NONE,
  };
}

static gboolean
serves_plainly (const TrzNode *server, const TrzLink *link)
{
  const TrzNode *queue = server->short_cuts.queue;
  const TrzOperation next = link->short_cuts.operation;

  return queue->operation == TRZ_OPERATION_FIFO && queue->capacity == TRZ_UNLIMITED
         && queue->ranks_stays && !server->ranks_stays && !server->on_enter
         && (next == TRZ_OPERATION_FIFO || next == TRZ_OPERATION_END);
}

static void
find_straight_link (TrzNode *node)
{
  TrzNodeShortCuts *short_cuts = &node->short_cuts;
  const TrzLink *only = short_cuts->only[0];

  if (!only || !only->short_cuts.is_open || node->capacity != TRZ_UNLIMITED
      || node->behaviour->finish
      || (node->behaviour->leave && node->operation != TRZ_OPERATION_SERVE))
    return;

  short_cuts->straight = only;
  short_cuts->next = only->to;
  short_cuts->creation = short_cuts->is_brief ? node->operation : TRZ_OPERATION_NONE;
  short_cuts->feeds_station = short_cuts->creation == TRZ_OPERATION_CREATE && !node->enter
                              && short_cuts->exponential
                              && only->short_cuts.operation == TRZ_OPERATION_FIFO;
  short_cuts->hands_over = short_cuts->queue && short_cuts->queue != only->to && !node->is_read;
  short_cuts->serves_plainly = short_cuts->hands_over && serves_plainly (node, only);
}

void
trz_program_find_short_cuts (TrzProgram *program)
{
  TrzNode *end = program->nodes + program->n_nodes;
  gboolean has_blocks = FALSE;

  for (TrzNode *node = program->nodes; node < end; node++)
    {
      find_only_links (node);
      find_exponential (node);
      node->short_cuts.is_brief = is_brief (node);
      has_blocks |= node->element->type->dialect != NULL;
    }

  /* A dialect's nodes can jump into any server, and give way to whoever is on the agenda. */
  for (TrzNode *node = program->nodes; node < end && !has_blocks; node++)
    find_station (program, node);
  for (TrzLink *link = program->links; link < program->links + program->n_links; link++)
    if (link->is_plain)
      link->short_cuts = find_for_link (program, link);
  for (TrzNode *node = program->nodes; node < end; node++)
    find_straight_link (node);
}
