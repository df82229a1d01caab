/* A resource: units that transactions take and give back, such as the channels of a server, a GPSS
 * facility or a storage. It decides who may take units, keeps those that wait and those that were
 * displaced, passes freed units on, and integrates its use over time. */
#pragma once

#include "engine/kernel/wait.h"

void trz_resource_init (TrzResource *resource, double capacity, double now);
TrzResource trz_resource_copy (const TrzResource *resource);

/* Forgets all who wait for it or have a claim, and frees their memory. */
void trz_resource_clear (TrzResource *resource);

/* Bytes that it holds outside itself. */
gsize trz_resource_size (const TrzResource *resource);
void trz_resource_clear_statistics (TrzResource *resource, double now);

static inline TrzClaim
trz_claim (const TrzRun *run, TrzSlot slot)
{
  return (TrzClaim){ trz_transaction (run, slot)->subject.id, slot };
}

static inline gboolean
trz_claim_is_alive (const TrzRun *run, TrzClaim claim)
{
  return claim.id && trz_transaction (run, claim.slot)->subject.id == claim.id
         && trz_transaction (run, claim.slot)->node != TRZ_NONE;
}

/* What a newcomer could take without displacing anyone; negative if it is closed to newcomers. */
static inline double
trz_resource_free_units (const TrzResource *resource)
{
  return resource->usable - resource->busy.level.value;
}

/* trz_resource_admits() if the request may preempt, or anyone has been displaced. */
gboolean trz_resource_admits_contested (const TrzRun *run, const TrzUnitRequest *request,
                                        TrzSlot slot);

static inline gboolean
trz_resource_admits (const TrzRun *run, const TrzUnitRequest *request, TrzSlot slot)
{
  if (TRZ_LIKELY (!request->resource->displaced && request->preemption == TRZ_PREEMPTS_NOBODY))
    return request->units <= trz_resource_free_units (request->resource);
  return trz_resource_admits_contested (run, request, slot);
}

/* Puts a refused transaction among its waiters, by priority and then by arrival. */
G_ALWAYS_INLINE static inline void
trz_resource_wait (TrzRun *run, const TrzUnitRequest *request, TrzSlot slot)
{
  TrzResource *resource = request->resource;
  TrzWaitList *list =
      request->preemption == TRZ_PREEMPTS_SEIZER ? &resource->urgent : &resource->waiting;

  list->least_units = MIN (list->least_units, request->units);
  trz_transaction (run, slot)->units = (guint32) request->units;
  trz_wait_list_add (run, list, slot, ++run->serial);
}

static inline void
trz_resource_take (TrzRun *run, TrzResource *resource, double units)
{
  resource->busy.entries += units;
  trz_contents_add (&resource->busy, trz_now (run), units);
}

/* Gives the free units to those who are next: urgent waiters, the displaced, other waiters. Call it
 * after any of the changes below that may free some. */
void trz_resource_pass_on (TrzRun *run, TrzResource *resource);

static inline void
trz_resource_release (TrzRun *run, TrzResource *resource, double units)
{
  trz_contents_remove (&resource->busy, trz_now (run), units);
}

/* Releases the unit of the `holder`, and returns its claim. */
static inline TrzClaim
trz_resource_vacate (TrzRun *run, TrzResource *resource)
{
  TrzClaim claim = resource->holder;

  resource->holder = (TrzClaim){ 0 };
  trz_resource_release (run, resource, 1);
  return claim;
}

/* These take effect at once, but displace nobody. */
void trz_resource_set_capacity (TrzRun *run, TrzResource *resource, double capacity);
void trz_resource_set_availability (TrzResource *resource, TrzAvailability availability);

/* Counts busy units as blocked: their holders have finished and cannot leave. Negative `units` make
 * them busy again. */
void trz_resource_block (TrzRun *run, TrzResource *resource, double units);

/* The same for units whose holders cannot go on with their work. */
void trz_resource_stall (TrzRun *run, TrzResource *resource, double units);

/* Call it after a change of the capacity, and after a release while there is overtime. */
void trz_resource_note_overtime (const TrzRun *run, TrzResource *resource);

/* The integral of the greater of the capacity and the units occupied. */
static inline double
trz_resource_time_on_duty (const TrzResource *resource, double time)
{
  return trz_level_area (&resource->capacity, time) + trz_level_area (&resource->overtime, time);
}

/* Sets units aside, as for the copies that the route `all` makes. They are not free, busy or
 * blocked. Negative `units` give them back. */
void trz_resource_withhold (TrzResource *resource, double units);

/* The claim will get a unit again, after those of a higher priority. */
void trz_resource_keep_claim (const TrzRun *run, TrzResource *resource, TrzClaim claim);

/* Gives a free unit to the first of the displaced, if there are both. */
gboolean trz_resource_restore (TrzRun *run, TrzResource *resource);

static inline guint
trz_resource_n_displaced (const TrzResource *resource)
{
  return resource->displaced ? resource->displaced->len : 0;
}

/* The place of the transaction's claim in `displaced`, or -1. */
int trz_resource_find_displaced (const TrzRun *run, const TrzResource *resource, TrzSlot slot);
