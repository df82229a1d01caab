/* A binary heap, lowest key first and then lowest serial. */
#pragma once

#include "base/hot.h"

typedef struct
{
  double key;
  guint64 serial;
  guint32 item;
  guint32 ticket;
} TrzRank;

typedef struct
{
  TrzRank *ranks;
  guint32 length, capacity;
  guint32 skipped;     /* places before `ranks`, which trz_heap_shift() has left behind */
  gboolean is_jumbled; /* otherwise the ranks are in order */
} TrzHeap;

void trz_heap_grow (TrzHeap *heap);
void trz_heap_free (const TrzHeap *heap);

/* Restores the order after the ranks were rearranged in place. */
void trz_heap_rebuild (TrzHeap *heap);
void trz_heap_sink (TrzHeap *heap, guint32 hole, TrzRank rank);
void trz_heap_raise_last (TrzHeap *heap);
TrzHeap trz_heap_copy (const TrzHeap *heap);

static inline gboolean
trz_rank_precedes (const TrzRank *a, const TrzRank *b)
{
  return a->key < b->key || (a->serial < b->serial && !(a->key > b->key));
}

G_ALWAYS_INLINE static inline void
trz_heap_push (TrzHeap *heap, TrzRank rank)
{
  if (TRZ_UNLIKELY (heap->length == heap->capacity))
    trz_heap_grow (heap);

  TrzRank *last = &heap->ranks[heap->length++];

  last->key = rank.key;
  last->serial = rank.serial;
  last->item = rank.item;
  last->ticket = rank.ticket;
  if (heap->length == 1)
    heap->is_jumbled = FALSE;
  else if (TRZ_UNLIKELY (heap->is_jumbled || trz_rank_precedes (&rank, last - 1)))
    trz_heap_raise_last (heap);
}

static inline TrzRank
trz_heap_pop (TrzHeap *heap)
{
  TrzRank top = heap->ranks[0];

  heap->is_jumbled = --heap->length > 0;
  if (heap->length > 0)
    trz_heap_sink (heap, 0, heap->ranks[heap->length]);
  return top;
}

/* The same for those who mostly wait first come, first served, who then need no sifting. */
static inline TrzRank
trz_heap_shift (TrzHeap *heap)
{
  if (TRZ_UNLIKELY (heap->is_jumbled))
    return trz_heap_pop (heap);

  heap->length--;
  heap->capacity--;
  heap->skipped++;
  return *heap->ranks++;
}
