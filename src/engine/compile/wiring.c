#include "engine/compile/compiler.h"

#include "base/i18n.h"
#include "engine/kernel/kernel.h"

void
trz_wait_points_add (TrzWaitPoints *list, guint32 point)
{
  guint length = list->length;

  if (length > 0 && list->indices[length - 1] == point)
    return;

  /* It is full whenever its length is a power of two. */
  if ((length & (length - 1)) == 0)
    list->indices = g_renew (guint32, list->indices, MAX (1, 2 * length));
  list->indices[list->length++] = point;
}

static char *
name_fault (const char *format, const TrzElement *node, const char *port)
{
  g_autofree char *name = trz_element_describe (node);

  return g_strdup_printf (format, name, port);
}

static char *
find_link_fault (const TrzElement *link, const TrzElement *from, const TrzElement *to)
{
  if (!from || !to)
    return g_strdup_printf (_ ("There is no node %u. Add it, or delete the link."),
                            from ? link->to : link->from);

  const char *port = trz_element_get (link, "port");

  if (from->type->n_ports == 0)
    return name_fault (_ ("Nothing leaves %s. Delete the link."), from, NULL);
  if ((to->type->traits & TRZ_TRAIT_SOURCE) || to->type->role == TRZ_ROLE_POOL)
    return name_fault (_ ("Nothing can enter %s. Delete the link."), to, NULL);
  if (from == to && !(from->type->traits & TRZ_TRAIT_SELF_LINK))
    return name_fault (_ ("%s cannot link to itself. Put a queue or a delay in the loop."), from,
                       NULL);
  if (trz_type_find_port (from->type, port) < 0)
    return name_fault (_ ("%s has no exit called “%s”. Remove the link’s port."), from, port);
  return NULL;
}

gboolean
trz_compiler_check_link (TrzCompiler *compiler, const TrzElement *link)
{
  g_autofree char *fault = find_link_fault (link, trz_model_find_node (compiler->model, link->from),
                                            trz_model_find_node (compiler->model, link->to));

  if (fault)
    trz_element_report (link, NULL, compiler->problems, TRZ_SEVERITY_ERROR, "bad-link", "%s",
                        fault);
  return !fault;
}

static TrzExit *
exit_of (TrzProgram *program, const TrzLink *link)
{
  return &program->nodes[link->from->index].exits[link->port];
}

/* Numbers the links of each exit and entry, which gives the lengths of their lists. */
static void
count_links (TrzProgram *program)
{
  for (TrzLink *link = program->links; link < program->links + program->n_links; link++)
    if (link->from)
      {
        link->entry = program->nodes[link->to->index].n_entries++;
        if (!link->is_fallback)
          {
            link->position = exit_of (program, link)->n_links++;
            exit_of (program, link)->n_regular++;
          }
      }

  for (TrzLink *link = program->links; link < program->links + program->n_links; link++)
    if (link->from && link->is_fallback)
      link->position = exit_of (program, link)->n_links++;
}

static void
list_links (TrzProgram *program)
{
  const TrzLink **space = trz_program_alloc (program, 2 * program->n_links + 1, sizeof *space);

  for (TrzNode *node = program->nodes; node < program->nodes + program->n_nodes; node++)
    {
      node->entries = space;
      space += node->n_entries;
      for (TrzExit *exit = node->exits; exit < node->exits + TRZ_MAX_PORTS; exit++)
        {
          exit->links = space;
          space += exit->n_links;
        }
    }

  for (const TrzLink *link = program->links; link < program->links + program->n_links; link++)
    if (link->from)
      {
        link->to->entries[link->entry] = link;
        exit_of (program, link)->links[link->position] = link;
      }
}

/* Marks the nodes whose transactions can reach a pulling node in one move. */
static void
mark_feeders (TrzProgram *program)
{
  g_autoptr (GPtrArray) pending = g_ptr_array_new ();

  for (TrzNode *node = program->nodes; node < program->nodes + program->n_nodes; node++)
    if (node->pull != TRZ_PULL_NONE)
      g_ptr_array_add (pending, node);

  while (pending->len > 0)
    {
      const TrzNode *node = g_ptr_array_steal_index_fast (pending, pending->len - 1);
      for (guint i = 0; i < node->n_entries; i++)
        {
          TrzNode *feeder = &program->nodes[node->entries[i]->from->index];
          if (feeder->is_passage && !feeder->feeds_pull)
            g_ptr_array_add (pending, feeder);
          feeder->feeds_pull = TRUE;
        }
    }
}

static void
connect_wait_point (TrzProgram *program, TrzLink *link)
{
  const TrzNode *from = link->from;
  gboolean has_own_point = link->when || link->to->pull != TRZ_PULL_NONE;

  link->wait_point = has_own_point ? program->n_nodes + link->index : link->to->index;
  if (has_own_point)
    {
      program->wait_points[link->wait_point] = (TrzWaitPoint){ link->to, link };
      trz_wait_points_add (&program->wait_points[link->to->index].behind, link->wait_point);
    }
  if (from->is_passage)
    trz_wait_points_add (&program->wait_points[link->wait_point].behind, from->index);

  link->is_plain = !has_own_point && !link->on_pass && !link->to->is_passage && !from->on_leave
                   && !from->feeds_pull && link->route != TRZ_ROUTE_ROTATE
                   && link->route != TRZ_ROUTE_ALL;
  program->has_complex_links |=
      !link->is_plain || from->is_passage || link->route == TRZ_ROUTE_RANDOM;
  program->has_backward_links |= link->to <= from;
}

void
trz_program_finish_nodes (TrzProgram *program)
{
  for (TrzNode *node = program->nodes; node < program->nodes + program->n_nodes; node++)
    {
      if (!node->enter && node->behaviour->enter)
        node->enter = node->on_enter ? trz_node_act_and_enter : node->behaviour->enter;
      node->is_read |= node->readers.length > 0;
      for (guint i = 0; i < node->n_entries; i++)
        node->is_read |= node->entries[i]->route == TRZ_ROUTE_IDLE_LONGEST
                         || node->entries[i]->route == TRZ_ROUTE_IDLE_SHORTEST;
      program->has_read_nodes |= node->is_read;
    }
}

void
trz_program_wire (TrzProgram *program)
{
  count_links (program);
  list_links (program);
  mark_feeders (program);

  program->n_wait_points = program->n_nodes + program->n_links;
  program->wait_points = g_new0 (TrzWaitPoint, program->n_wait_points);
  for (guint i = 0; i < program->n_nodes; i++)
    program->wait_points[i].node = &program->nodes[i];
  for (guint i = 0; i < program->n_links; i++)
    if (program->links[i].from)
      connect_wait_point (program, &program->links[i]);
}

void
trz_program_add_entrances (TrzProgram *program)
{
  TrzLink *links = trz_program_alloc (program, program->n_nodes + 1, sizeof *links);
  const TrzLink **lists = trz_program_alloc (program, program->n_nodes + 1, sizeof *lists);

  program->has_complex_links = TRUE;
  for (guint i = 0; i < program->n_nodes; i++)
    {
      TrzNode *node = &program->nodes[i];

      links[i] = (TrzLink){ node, node, program->n_links, i, .is_jump = TRUE, .entry = TRZ_NONE };
      lists[i] = &links[i];
      node->entrance = (TrzExit){ &lists[i], 1, 1 };
    }
}
