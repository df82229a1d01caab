/* What a model may come to; docs/limits.md tells the user. They keep reading and checking any file
 * within 2 GB of memory, and every recursion within the stack. */
#pragma once

enum
{
  TRZ_MAX_FILE_MEGABYTES = 64,
  TRZ_MAX_NODES = 100000,
  TRZ_MAX_ELEMENTS = 1000000, /* nodes, links, variables and the rest together */
  TRZ_MAX_NESTING = 200,
  TRZ_MAX_LISTING_TOKENS = 4000000,
  TRZ_MAX_FIELD_KILOBYTES = 1024, /* of one expression or action */
  TRZ_MAX_CODE_MEGABYTES = 16,    /* of them all */
};
