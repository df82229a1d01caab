#include "engine/heap.h"

void
trz_heap_grow (TrzHeap *heap)
{
  heap->capacity = MAX (4, 2 * heap->capacity);
  heap->ranks = g_renew (TrzRank, heap->ranks, heap->capacity);
}

void
trz_heap_sink (TrzHeap *heap, guint32 hole, TrzRank rank)
{
  TrzRank *ranks = heap->ranks;

  for (guint32 child; (child = 2 * hole + 1) < heap->length; hole = child)
    {
      child += child + 1 < heap->length && trz_rank_precedes (&ranks[child + 1], &ranks[child]);
      if (!trz_rank_precedes (&ranks[child], &rank))
        break;
      ranks[hole] = ranks[child];
    }
  ranks[hole] = rank;
}

void
trz_heap_rebuild (TrzHeap *heap)
{
  for (guint32 i = heap->length / 2; i-- > 0;)
    trz_heap_sink (heap, i, heap->ranks[i]);
}

TrzHeap
trz_heap_copy (const TrzHeap *heap)
{
  return (TrzHeap){ g_memdup2 (heap->ranks, heap->length * sizeof (TrzRank)), heap->length,
                    heap->length };
}
