#include "engine/resources/line.h"

#include "base/i18n.h"

#include <string.h>

/* One that was removed from the middle of a line keeps its entry until that is met. */
static gboolean
is_in_line (const TrzRun *run, const TrzRank *rank)
{
  return trz_transaction (run, rank->item)->ready == rank->serial;
}

static void
pop_first (const TrzRun *run, TrzHeap *heap)
{
  do
    trz_heap_shift (heap);
  while (heap->length > 0 && TRZ_UNLIKELY (!is_in_line (run, heap->ranks)));
}

static void
drop_removed (const TrzRun *run, TrzHeap *heap)
{
  guint32 kept = 0;

  for (guint32 i = 0; i < heap->length; i++)
    if (is_in_line (run, &heap->ranks[i]))
      heap->ranks[kept++] = heap->ranks[i];
  heap->length = kept;
  trz_heap_rebuild (heap);
}

/* Leaves the picked ranks at the end of the array, the first of them last. */
static void
set_aside (TrzRun *run, const TrzNode *node, const TrzLine *line, TrzHeap *heap)
{
  if (line->order == TRZ_LINE_KEYED)
    {
      TrzRank top = trz_heap_pop (heap);
      heap->ranks[heap->length] = top;
      return;
    }

  double u = trz_stream_next (&run->context.streams[node->stream]);
  guint32 index = MIN ((guint32) (u * heap->length), heap->length - 1);
  TrzRank picked = heap->ranks[index];
  heap->ranks[index] = heap->ranks[--heap->length];
  heap->ranks[heap->length] = picked;
}

/* Drops the removed that it meets, and moves the `n_picked` ranks after the heap into the gap. */
static void
set_aside_next (TrzRun *run, const TrzNode *node, const TrzLine *line, TrzHeap *heap,
                guint32 n_picked)
{
  for (set_aside (run, node, line, heap); !is_in_line (run, &heap->ranks[heap->length]);
       set_aside (run, node, line, heap))
    memmove (&heap->ranks[heap->length], &heap->ranks[heap->length + 1],
             n_picked * sizeof (TrzRank));
}

static TrzSlot
pick_from_heap (TrzRun *run, const TrzNode *node, const TrzLine *line, guint32 count)
{
  TrzHeap *heap = trz_node_heap (run, node, 0);
  TrzSlot first = TRZ_NONE;

  for (guint32 i = 0; i < count; i++)
    set_aside_next (run, node, line, heap, i);
  for (guint32 i = 0; i < count; i++)
    {
      TrzRank rank = heap->ranks[heap->length];

      trz_transaction (run, rank.item)->memo[1] = first;
      first = rank.item;
      if (line->order == TRZ_LINE_KEYED)
        trz_heap_push (heap, rank);
      else
        heap->length++;
    }
  return first;
}

static TrzSlot
first_by_age (const TrzRun *run, const TrzNode *node, const TrzLine *line)
{
  const TrzNodeState *state = trz_node_state (run, node);

  return line->order == TRZ_LINE_NEWEST ? state->last : state->first;
}

static TrzSlot
next_by_age (const TrzRun *run, const TrzLine *line, TrzSlot slot)
{
  const TrzTransaction *transaction = trz_transaction (run, slot);

  return line->order == TRZ_LINE_NEWEST ? transaction->previous : transaction->next;
}

TrzSlot
trz_line_pick (TrzRun *run, const TrzNode *node, TrzLine *line, guint32 count)
{
  line->n_picked = count;
  if (line->order >= TRZ_LINE_RANDOM)
    return pick_from_heap (run, node, line, count);

  TrzSlot first = first_by_age (run, node, line);
  for (TrzSlot slot = first; count > 1; count--)
    {
      TrzSlot next = next_by_age (run, line, slot);
      trz_transaction (run, slot)->memo[1] = next;
      slot = next;
    }
  return first;
}

/* Those that were picked from a random line are at the end of its array. */
static gboolean
remove_picked (TrzHeap *heap, TrzLine *line, TrzSlot slot)
{
  for (guint32 place = heap->length; place-- > heap->length - line->n_picked;)
    if (heap->ranks[place].item == slot)
      {
        heap->ranks[place] = heap->ranks[--heap->length];
        line->n_picked--;
        return TRUE;
      }
  return FALSE;
}

void
trz_line_remove (TrzRun *run, const TrzNode *node, TrzLine *line, TrzSlot slot)
{
  TrzNodeState *state = trz_node_state (run, node);

  line->length--;
  if (state->head == slot)
    state->head = TRZ_NONE;
  if (line->order < TRZ_LINE_RANDOM)
    return;

  TrzHeap *heap = trz_node_heap (run, node, 0);
  if (line->order == TRZ_LINE_KEYED && heap->ranks->item == slot)
    pop_first (run, heap);
  else if (line->order == TRZ_LINE_KEYED || !remove_picked (heap, line, slot))
    {
      trz_transaction (run, slot)->ready = ++run->serial;
      line->n_picked = 0;
      if (heap->length > 2 * line->length)
        drop_removed (run, heap);
    }
}

/* Walks the top of the heap in order: the next is always a child of one already shown. */
static void
show_keyed (const TrzRun *run, const TrzHeap *heap, TrzNodeView *view)
{
  guint32 frontier[4 * TRZ_MAX_MARKS] = { 0 };
  guint n_frontier = heap->length > 0;

  while (n_frontier > 0 && n_frontier < G_N_ELEMENTS (frontier) && view->n_marks < TRZ_MAX_MARKS)
    {
      guint best = 0;
      for (guint i = 1; i < n_frontier; i++)
        if (trz_rank_precedes (&heap->ranks[frontier[i]], &heap->ranks[frontier[best]]))
          best = i;

      guint32 index = frontier[best];
      frontier[best] = frontier[--n_frontier];
      if (is_in_line (run, &heap->ranks[index]))
        trz_view_add_mark (view, run, heap->ranks[index].item, TRZ_MARK_WAITING);
      for (guint32 child = 2 * index + 1; child <= 2 * index + 2 && child < heap->length; child++)
        frontier[n_frontier++] = child;
    }
}

void
trz_line_show (const TrzRun *run, const TrzNode *node, const TrzLine *line, TrzNodeView *view)
{
  if (line->order == TRZ_LINE_KEYED)
    {
      show_keyed (run, trz_node_heap (run, node, 0), view);
      return;
    }

  for (TrzSlot slot = first_by_age (run, node, line);
       slot != TRZ_NONE && view->n_marks < TRZ_MAX_MARKS; slot = next_by_age (run, line, slot))
    trz_view_add_mark (view, run, slot, TRZ_MARK_WAITING);
}

void
trz_line_blame_head (const TrzRun *run, TrzSlot head, TrzReason *reason)
{
  if (head == TRZ_NONE)
    return;

  trz_reason_say (reason, _ ("transaction %s goes first"), trz_transaction_name (run, head).text);
  reason->holder = head;
}
