/* What the blocks that take and give up facilities share. */
#pragma once

#include "nodes/gpss/block.h"

/* The state of a SEIZE or PREEMPT: what `admits`, or a hand-over, has found for `enter`. */
typedef struct
{
  guint32 facility;
} TrzGpssTaker;

/* NULL on failure. */
static inline TrzGpssEntity *
trz_gpss_find_facility (TrzRun *run, const TrzNode *node, TrzSlot slot)
{
  TrzGpssEntity *facility = trz_gpss_entity (run, node->settings, slot);

  if (facility)
    ((TrzGpssTaker *) trz_own_state (run, node))->facility = facility->index;
  return facility;
}

static inline TrzGpssEntity *
trz_gpss_found_facility (const TrzRun *run, const TrzNode *node)
{
  return trz_gpss_state (run)->entities[((TrzGpssTaker *) trz_own_state (run, node))->facility];
}

/* Whether one who has not had it before may take it, were it free. */
static inline gboolean
trz_gpss_is_open (const TrzGpssEntity *facility)
{
  return !facility->is_unavailable || facility->serves_delayed;
}

void trz_gpss_set_owner (TrzRun *run, TrzGpssEntity *facility, TrzGpssClaim claim);

/* If it is free, gives it to the next: one pending, or else interrupted, or else delayed. */
void trz_gpss_pass_on (TrzRun *run, TrzGpssEntity *facility);

/* The place of the transaction's claim in `interrupted`, or -1. */
int trz_gpss_find_interrupted (const TrzRun *run, const TrzGpssEntity *facility, TrzSlot slot);

/* What becomes of an owner that loses its facility. */
typedef struct
{
  gboolean is_removed; /* it gives up its claim */
  TrzGpssWay way;
  const TrzSetting *remaining;
} TrzGpssFate;

/* Leaves the facility without an owner. `active` is the transaction in `node`. */
void trz_gpss_displace (TrzRun *run, const TrzNode *node, TrzSlot active, TrzGpssEntity *facility,
                        TrzGpssFate fate);

void trz_gpss_blame_facility (const TrzRun *run, const TrzGpssEntity *facility, TrzReason *reason);
void trz_gpss_why_no_facility (TrzRun *run, const TrzNode *node, TrzSlot slot, TrzReason *reason);

/* RELEASE and RETURN. */
extern const TrzBehaviour trz_gpss_release_behaviour;
