#include "formats/pilgrim/pilgrim.h"

#include "formats/pilgrim/reader.h"

static void
reader_init (TrzPilgrim *reader)
{
  *reader = (TrzPilgrim){
    .symbols = g_ptr_array_new (),
    .scope = g_ptr_array_new (),
    .by_spelling = g_hash_table_new (g_str_hash, g_str_equal),
    .by_key = g_hash_table_new (g_str_hash, g_str_equal),
    .by_name = g_hash_table_new (g_str_hash, g_str_equal),
    .changes =
        g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref),
    .nodes = g_ptr_array_new (),
    .tasks = g_array_new (FALSE, FALSE, sizeof (TrzPilgrimTask)),
  };
  trz_listing_init (&reader->listing);
  trz_listing_draft_init (&reader->draft, &reader->listing, "pilgrim");
}

static TrzModel *
reader_finish (TrzPilgrim *reader, TrzProblems *problems)
{
  TrzModel *model = trz_listing_draft_finish (&reader->draft);

  g_ptr_array_unref (reader->symbols);
  g_ptr_array_unref (reader->scope);
  g_hash_table_unref (reader->by_spelling);
  g_hash_table_unref (reader->by_key);
  g_hash_table_unref (reader->by_name);
  g_hash_table_unref (reader->changes);
  g_ptr_array_unref (reader->nodes);
  g_array_unref (reader->tasks);
  trz_listing_finish (&reader->listing, problems);
  return model;
}

TrzModel *
trz_pilgrim_read (const char *utf8, TrzProblems *problems)
{
  TrzPilgrim reader;

  reader_init (&reader);
  trz_pilgrim_lex (&reader.listing, utf8);
  reader.stored_laws = trz_pilgrim_find_stored_laws (&reader.listing);
  trz_pilgrim_program (&reader);

  for (guint i = 0; i < reader.tasks->len; i++)
    {
      const TrzPilgrimTask *task = &g_array_index (reader.tasks, TrzPilgrimTask, i);

      task->perform (&reader, task);
    }

  /* Where a node leads cannot be told from a part of the code. */
  if (reader.listing.n_errors == 0)
    {
      trz_pilgrim_build_symbols (&reader);
      trz_pilgrim_build_nodes (&reader);
    }
  return reader_finish (&reader, problems);
}
