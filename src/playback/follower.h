/* Keeps the life of one transaction up to date with the frames of a run.
 *
 * Signals:
 *   changed ()   its life has been found anew, or there is none any more
 */
#pragma once

#include "playback/frame.h"
#include "playback/life.h"

#define TRZ_TYPE_FOLLOWER (trz_follower_get_type ())
G_DECLARE_FINAL_TYPE (TrzFollower, trz_follower, TRZ, FOLLOWER, GObject)

TrzFollower *trz_follower_new (void);

/* Give it every frame, and NULL when the run is gone. */
void trz_follower_show (TrzFollower *follower, TrzFrame *frame);

/* 0 for none. */
void trz_follower_follow (TrzFollower *follower, guint64 transaction);

/* NULL if none is followed, and at full speed. */
const TrzLife *trz_follower_life (TrzFollower *follower);
