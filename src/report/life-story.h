#pragma once

#include "playback/life.h"

/* The life of a transaction in words. Each part is of whole lines, or NULL. */
typedef struct
{
  char *title;
  char *why;   /* the chain of causes, while it waits */
  char *times; /* how its life divides, in all and node by node */
  char *attributes;
} TrzLifeStory;

TrzLifeStory trz_life_story_tell (const TrzLife *life);
void trz_life_story_clear (TrzLifeStory *story);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TrzLifeStory, trz_life_story_clear)
