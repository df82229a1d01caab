#include "layout/plan.h"

#include "layout/label.h"
#include "layout/link-text.h"
#include "layout/route.h"
#include "model/references.h"

typedef enum
{
  STAGE_BODIES = 1,
  STAGE_LINKS,
  STAGE_CONTROLS,
  STAGE_LINK_LABELS,
  STAGE_CONTROL_LABELS,
} Stage;

/* Level links are routed first and so stay straight; feedback goes round all the rest. */
typedef enum
{
  COURSE_LEVEL,
  COURSE_FORWARD,
  COURSE_BACKWARD,
  COURSE_BROKEN,
} Course;

/* What is drawn for one element, or for one control line. */
typedef struct
{
  TrzPlan *plan;
  TrzKind kind;
  guint handle;
  guint from, to; /* the ends of a link; a node's id is in `from`, a control's key in `to` */
  TrzJob *job, *label_job;

  guint index; /* of a link in the file */
  TrzBranch branch;
  const char *calls; /* of a control */
} Item;

/* A queue of numbers without repeats. */
typedef struct
{
  GQueue order;
  GHashTable *members;
} Backlog;

struct TrzPlan
{
  const TrzModel *model;
  TrzAgenda *agenda;
  GHashTable *items;    /* by handle */
  GHashTable *controls; /* a set of Item */
  GHashTable *links_at; /* node id → a set of the Item of the links that touch it */

  Backlog elements; /* handles */
  Backlog sources;  /* ids of nodes whose outgoing links have changed */
  Backlog links;    /* handles of links to be routed again */
  gboolean order_stale, controls_stale;
};

static void
backlog_add (Backlog *backlog, guint number)
{
  if (g_hash_table_add (backlog->members, GUINT_TO_POINTER (number)))
    g_queue_push_tail (&backlog->order, GUINT_TO_POINTER (number));
}

static guint
backlog_take (Backlog *backlog)
{
  gpointer number = g_queue_pop_head (&backlog->order);

  g_hash_table_remove (backlog->members, number);
  return GPOINTER_TO_UINT (number);
}

static void
backlog_clear (Backlog *backlog)
{
  g_queue_clear (&backlog->order);
  g_hash_table_unref (backlog->members);
}

static const TrzElement *
element_of (const Item *item)
{
  return trz_model_lookup (item->plan->model, item->handle);
}

static TrzShape *
make_body (const TrzSurvey *survey, gpointer data)
{
  const TrzElement *element = element_of (data);

  if (!element->placed && element->type->kind == TRZ_KIND_NODE)
    return NULL;
  return trz_shape_new (element, element->position);
}

static TrzShape *
make_link (const TrzSurvey *survey, gpointer data)
{
  const Item *item = data;
  const TrzElement *from = trz_model_find_node (item->plan->model, item->from);
  const TrzElement *to = trz_model_find_node (item->plan->model, item->to);

  if ((!from && !to) || (from && !from->placed) || (to && !to->placed))
    return NULL;
  return trz_route_link (survey, (TrzLinkEnds){
                                     element_of (item),
                                     from ? trz_scene_find (survey->scene, from->handle) : NULL,
                                     to ? trz_scene_find (survey->scene, to->handle) : NULL,
                                     item->branch.n_links > 1,
                                 });
}

static TrzShape *
make_link_label (const TrzSurvey *survey, gpointer data)
{
  const Item *item = data;
  const TrzShape *wire = trz_job_shape (item->job);

  if (!wire)
    return NULL;

  TrzLabelShape label = trz_link_label (item->plan->model, element_of (item), item->branch);
  TrzShape *shape = trz_label_is_blank (&label) ? NULL : trz_label_place (survey, wire, label);
  g_free (label.text);
  return shape;
}

static TrzShape *
make_control (const TrzSurvey *survey, gpointer data)
{
  const Item *item = data;
  const TrzElement *key = trz_model_find_node (item->plan->model, item->to);
  const TrzShape *from = trz_survey_find (survey, item->handle);
  const TrzShape *to = trz_survey_find (survey, key->handle);

  return from && to ? trz_route_control (survey, from, to) : NULL;
}

static TrzShape *
make_control_label (const TrzSurvey *survey, gpointer data)
{
  const Item *item = data;
  const TrzShape *wire = trz_job_shape (item->job);
  TrzLabelShape label = { (char *) item->calls, .owner = TRZ_SHAPE_CONTROL };

  return wire ? trz_label_place (survey, wire, label) : NULL;
}

static Item *
item_new (TrzPlan *plan, guint handle, TrzJobFunc make, TrzJobFunc make_label)
{
  Item *item = g_new0 (Item, 1);

  item->plan = plan;
  item->handle = handle;
  item->job = trz_job_new (make, item, NULL);
  if (make_label)
    item->label_job = trz_job_new (make_label, item, item->job);
  return item;
}

static void
item_free (gpointer data)
{
  Item *item = data;

  if (item->label_job)
    trz_agenda_drop (item->plan->agenda, item->label_job);
  trz_agenda_drop (item->plan->agenda, item->job);
  g_free (item);
}

static guint
control_hash (gconstpointer data)
{
  const Item *item = data;

  return item->handle * 31 + item->to;
}

static gboolean
control_equal (gconstpointer first, gconstpointer second)
{
  const Item *a = first;
  const Item *b = second;

  return a->handle == b->handle && a->to == b->to && a->from == b->from && a->calls == b->calls;
}

static GHashTable *
control_set_new (void)
{
  return g_hash_table_new_full (control_hash, control_equal, item_free, NULL);
}

TrzPlan *
trz_plan_new (const TrzModel *model, TrzAgenda *agenda)
{
  TrzPlan *plan = g_new (TrzPlan, 1);

  *plan = (TrzPlan){
    .model = model,
    .agenda = agenda,
    .items = g_hash_table_new_full (NULL, NULL, NULL, item_free),
    .controls = control_set_new (),
    .links_at = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref),
    .elements.members = g_hash_table_new (NULL, NULL),
    .sources.members = g_hash_table_new (NULL, NULL),
    .links.members = g_hash_table_new (NULL, NULL),
  };
  for (TrzKind kind = TRZ_KIND_NODE; kind < TRZ_N_KINDS; kind++)
    for (guint i = 0; i < trz_model_count (model, kind); i++)
      trz_plan_note (plan, TRZ_CHANGE_ADDED, trz_model_get (model, kind, i));
  return plan;
}

void
trz_plan_free (TrzPlan *plan)
{
  g_hash_table_unref (plan->controls);
  g_hash_table_unref (plan->items);
  g_hash_table_unref (plan->links_at);
  backlog_clear (&plan->elements);
  backlog_clear (&plan->sources);
  backlog_clear (&plan->links);
  g_free (plan);
}

void
trz_plan_note (TrzPlan *plan, TrzChange change, const TrzElement *element)
{
  TrzKind kind = element->type->kind;

  if (kind < TRZ_KIND_NODE)
    return;

  backlog_add (&plan->elements, element->handle);
  if (change == TRZ_CHANGE_MOVED || kind > TRZ_KIND_LINK)
    return;

  plan->controls_stale = TRUE;
  plan->order_stale |= kind == TRZ_KIND_LINK && change != TRZ_CHANGE_EDITED;
  backlog_add (&plan->sources, kind == TRZ_KIND_LINK ? element->from : element->id);
}

static GHashTable *
links_at (TrzPlan *plan, guint id)
{
  GHashTable *links = g_hash_table_lookup (plan->links_at, GUINT_TO_POINTER (id));

  if (!links)
    {
      links = g_hash_table_new (NULL, NULL);
      g_hash_table_insert (plan->links_at, GUINT_TO_POINTER (id), links);
    }
  return links;
}

static void
reroute (gpointer link, gpointer unused, gpointer plan)
{
  backlog_add (&((TrzPlan *) plan)->links, ((const Item *) link)->handle);
}

static void
detach_link (TrzPlan *plan, Item *link)
{
  g_hash_table_remove (links_at (plan, link->from), link);
  g_hash_table_remove (links_at (plan, link->to), link);
  backlog_add (&plan->sources, link->from);
}

static void
attach_link (TrzPlan *plan, Item *link, const TrzElement *element)
{
  link->from = element->from;
  link->to = element->to;
  g_hash_table_add (links_at (plan, link->from), link);
  g_hash_table_add (links_at (plan, link->to), link);
  backlog_add (&plan->links, link->handle);
}

static Item *
enrol (TrzPlan *plan, const TrzElement *element)
{
  Item *item = element->type->kind == TRZ_KIND_LINK
                   ? item_new (plan, element->handle, make_link, make_link_label)
                   : item_new (plan, element->handle, make_body, NULL);

  item->kind = element->type->kind;
  item->from = element->id;
  g_hash_table_insert (plan->items, GUINT_TO_POINTER (item->handle), item);
  return item;
}

static void
follow_element (TrzPlan *plan, guint handle)
{
  const TrzElement *element = trz_model_lookup (plan->model, handle);
  Item *item = g_hash_table_lookup (plan->items, GUINT_TO_POINTER (handle));

  if (!item && !element)
    return;
  if (!item)
    item = enrol (plan, element);
  else if (item->kind == TRZ_KIND_LINK)
    detach_link (plan, item);

  if (item->kind == TRZ_KIND_NODE)
    g_hash_table_foreach (links_at (plan, item->from), reroute, plan);
  if (!element)
    g_hash_table_remove (plan->items, GUINT_TO_POINTER (handle));
  else if (item->kind == TRZ_KIND_LINK)
    attach_link (plan, item, element);
  else
    trz_agenda_schedule (plan->agenda, item->job, (TrzTurn){ { STAGE_BODIES, handle } });
}

static void
number_links (TrzPlan *plan)
{
  for (guint i = 0; i < trz_model_count (plan->model, TRZ_KIND_LINK); i++)
    {
      guint handle = trz_model_get (plan->model, TRZ_KIND_LINK, i)->handle;
      ((Item *) g_hash_table_lookup (plan->items, GUINT_TO_POINTER (handle)))->index = i;
    }
  plan->order_stale = FALSE;
}

static int
compare_file_order (gconstpointer first, gconstpointer second)
{
  const Item *a = *(const Item *const *) first;
  const Item *b = *(const Item *const *) second;

  return (a->index > b->index) - (a->index < b->index);
}

static void
follow_source (TrzPlan *plan, guint id)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new ();
  g_autoptr (GPtrArray) links = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init (&iter, links_at (plan, id));
  while (g_hash_table_iter_next (&iter, &item, NULL))
    if (((const Item *) item)->from == id)
      g_ptr_array_add (items, item);
  g_ptr_array_sort (items, compare_file_order);
  for (guint i = 0; i < items->len; i++)
    g_ptr_array_add (links, (gpointer) element_of (items->pdata[i]));

  g_autofree TrzBranch *branches = g_new (TrzBranch, items->len);
  trz_branches_work_out (trz_model_find_node (plan->model, id), links, branches);
  for (guint i = 0; i < items->len; i++)
    {
      ((Item *) items->pdata[i])->branch = branches[i];
      reroute (items->pdata[i], NULL, plan);
    }
}

static void
schedule_line (TrzPlan *plan, Item *item, TrzTurn turn, Stage label_stage)
{
  trz_agenda_schedule (plan->agenda, item->job, turn);
  turn.parts[0] = label_stage;
  trz_agenda_schedule (plan->agenda, item->label_job, turn);
}

static void
follow_link (TrzPlan *plan, guint handle)
{
  Item *item = g_hash_table_lookup (plan->items, GUINT_TO_POINTER (handle));

  if (!item)
    return;

  const TrzElement *from = trz_model_find_node (plan->model, item->from);
  const TrzElement *to = trz_model_find_node (plan->model, item->to);
  Course course = COURSE_BROKEN;
  double length = 0;
  if (from && to)
    {
      course = to->position.x <= from->position.x   ? COURSE_BACKWARD
               : to->position.y == from->position.y ? COURSE_LEVEL
                                                    : COURSE_FORWARD;
      length =
          trz_point_distance (trz_point_confine (from->position), trz_point_confine (to->position));
    }
  schedule_line (plan, item,
                 (TrzTurn){ { STAGE_LINKS, course, length, item->from, item->to, handle } },
                 STAGE_LINK_LABELS);
}

static Item *
control_for (TrzPlan *plan, const TrzControl *control)
{
  static const char *const calls[] = { "hold", "rels", "hold, rels" };
  const TrzElement *caller = trz_model_lookup (plan->model, control->element);
  Item wanted = { .handle = caller->handle,
                  .from = caller->id ? caller->id : caller->from,
                  .to = control->key,
                  .calls = calls[!control->releases ? 0
                                 : control->holds   ? 2
                                                    : 1] };
  Item *item;

  if (g_hash_table_steal_extended (plan->controls, &wanted, (gpointer *) &item, NULL))
    return item;

  item = item_new (plan, wanted.handle, make_control, make_control_label);
  item->from = wanted.from;
  item->to = wanted.to;
  item->calls = wanted.calls;
  schedule_line (plan, item, (TrzTurn){ { STAGE_CONTROLS, item->to, item->from, item->handle } },
                 STAGE_CONTROL_LABELS);
  return item;
}

static void
follow_controls (TrzPlan *plan)
{
  g_autoptr (GArray) controls = trz_model_list_controls (plan->model);
  GHashTable *kept = control_set_new ();

  for (guint i = 0; i < controls->len; i++)
    g_hash_table_add (kept, control_for (plan, &g_array_index (controls, TrzControl, i)));
  g_hash_table_unref (plan->controls);
  plan->controls = kept;
  plan->controls_stale = FALSE;
}

void
trz_plan_do_next (TrzPlan *plan)
{
  if (plan->elements.order.length > 0)
    follow_element (plan, backlog_take (&plan->elements));
  else if (plan->order_stale)
    number_links (plan);
  else if (plan->sources.order.length > 0)
    follow_source (plan, backlog_take (&plan->sources));
  else if (plan->links.order.length > 0)
    follow_link (plan, backlog_take (&plan->links));
  else
    follow_controls (plan);
}

gboolean
trz_plan_is_settled (const TrzPlan *plan)
{
  return plan->elements.order.length + plan->sources.order.length + plan->links.order.length == 0
         && !plan->order_stale && !plan->controls_stale;
}
