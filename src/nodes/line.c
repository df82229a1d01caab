#include "nodes/line.h"

void
trz_line_join (TrzRun *run, const TrzNode *node, TrzLine *line, TrzSlot slot, double key)
{
  guint64 serial = trz_transaction (run, slot)->ready;

  line->length++;

  /* With equal keys and a rising serial, a random line's heap is a plain array. */
  if (line->order >= TRZ_LINE_RANDOM)
    trz_heap_push (trz_node_heap (run, node, 0),
                   (TrzRank){ line->order == TRZ_LINE_KEYED ? key : 0, serial, slot });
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

static TrzSlot
pick_from_heap (TrzRun *run, const TrzNode *node, const TrzLine *line, guint32 count)
{
  TrzHeap *heap = trz_node_heap (run, node, 0);
  TrzSlot first = TRZ_NONE;

  if (line->order == TRZ_LINE_KEYED && count == 1)
    return heap->ranks->item;

  for (guint32 i = 0; i < count; i++)
    set_aside (run, node, line, heap);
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

void
trz_line_drop (TrzRun *run, const TrzNode *node, TrzLine *line, guint32 count)
{
  line->length -= count;
  line->offered = TRZ_NONE;
  if (line->order == TRZ_LINE_RANDOM)
    trz_node_heap (run, node, 0)->length -= count;
  else if (line->order == TRZ_LINE_KEYED)
    for (; count > 0; count--)
      trz_heap_pop (trz_node_heap (run, node, 0));
}

gboolean
trz_line_offer (TrzRun *run, const TrzNode *node, TrzLine *line, TrzSlot head, TrzSlot newcomer)
{
  if (head == line->offered)
    return FALSE;
  if (line->offered != TRZ_NONE)
    trz_run_withdraw (run, line->offered);

  line->offered = head;
  if (head != TRZ_NONE && head != newcomer)
    trz_run_offer (run, node, head);
  return head != TRZ_NONE && head == newcomer;
}

/* Walks the top of the heap in order: the next is always a child of one already shown. */
static void
show_keyed (const TrzRun *run, const TrzHeap *heap, TrzNodeView *view)
{
  guint32 frontier[TRZ_MAX_MARKS + 1] = { 0 };
  guint n_frontier = heap->length > 0;

  while (n_frontier > 0 && view->n_marks < TRZ_MAX_MARKS)
    {
      guint best = 0;
      for (guint i = 1; i < n_frontier; i++)
        if (trz_rank_precedes (&heap->ranks[frontier[i]], &heap->ranks[frontier[best]]))
          best = i;

      guint32 index = frontier[best];
      frontier[best] = frontier[--n_frontier];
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
