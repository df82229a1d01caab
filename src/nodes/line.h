/* An ordered line of waiting transactions, of which only the head is offered to the kernel. */
#pragma once

#include "nodes/node.h"

typedef enum
{
  TRZ_LINE_OLDEST,
  TRZ_LINE_NEWEST,
  TRZ_LINE_RANDOM,
  TRZ_LINE_KEYED, /* lowest key first, then oldest */
} TrzLineOrder;

/* The node needs one heap unless the order is by age. */
typedef struct
{
  TrzLineOrder order;
  guint32 length;
  TrzSlot offered; /* or TRZ_NONE */
} TrzLine;

void trz_line_join (TrzRun *run, const TrzNode *node, TrzLine *line, TrzSlot slot, double key);

/* Decides who the first `count` are, and chains them by their `memo[1]`. Returns the first. */
TrzSlot trz_line_pick (TrzRun *run, const TrzNode *node, TrzLine *line, guint32 count);

static inline TrzSlot
trz_line_next_picked (const TrzRun *run, TrzSlot slot)
{
  return (TrzSlot) trz_transaction (run, slot)->memo[1];
}

/* Forgets the first `count`, as last picked. */
void trz_line_drop (TrzRun *run, const TrzNode *node, TrzLine *line, guint32 count);

/* Makes `head`, or nobody, the one on offer. Returns TRUE instead of offering if that is
 * `newcomer`, which then goes straight on. */
gboolean trz_line_offer (TrzRun *run, const TrzNode *node, TrzLine *line, TrzSlot head,
                         TrzSlot newcomer);

/* The reason of one that stands behind `head`. */
void trz_line_blame_head (const TrzRun *run, TrzSlot head, TrzReason *reason);

/* Marks the first few in leaving order. */
void trz_line_show (const TrzRun *run, const TrzNode *node, const TrzLine *line, TrzNodeView *view);
