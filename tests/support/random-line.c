#include "formats/open.h"
#include "support/outcome.h"
#include "support/random-model.h"

#define PICK(random, ...)                                                                          \
  ((const char *[]){ __VA_ARGS__ })[g_rand_int_range (                                             \
      random, 0, G_N_ELEMENTS (((const char *[]){ __VA_ARGS__ })))]

/* Whole times make many ties. The last two may be negative, or fail the run. */
static const char *
pick_time (GRand *random)
{
  return PICK (random, "exponential(2)", "exponential(3)", "2", "3", "1/3", "floor(uniform(0, 4))",
               "normal(2, 1.5)", "60 / floor(uniform(0, 80))");
}

static void
add_station (GString *text, GRand *random, guint id)
{
  const char *line = PICK (random, "", "", "", "capacity='2'", "order='priority'", "order='lifo'",
                           "order='random'", "batch='2'", "initial='3'");
  const char *channels = PICK (random, "1", "1", "2", "3");
  const char *time = pick_time (random);
  const char *action = PICK (random, "", "", "", "", "on-enter='v = v + inside(3)'");

  g_string_append_printf (text, "<node id='%u' type='queue' %s/>", id, line);
  g_string_append_printf (text, "<node id='%u' type='%s", id + 1,
                          g_rand_int_range (random, 0, 8) ? "serv' channels='" : "delay' name='D");
  g_string_append_printf (text, "%s' time='%s' %s/>", channels, time, action);
  g_string_append_printf (text, "<link from='%u' to='%u'/><link from='%u' to='%u'/>", id, id + 1,
                          id + 1, id + 2);
}

static TrzModel *
line_of_nodes (GRand *random)
{
  g_autoptr (GString) text = g_string_new ("<variable name='v' value='0'/>");
  guint end = 3 + 2 * g_rand_int_range (random, 1, 4);

  g_string_append_printf (text, "<run until='150' %s/>",
                          PICK (random, "", "count='30'", "warmup='20'"));
  for (guint id = 1; id <= 2; id++)
    {
      const char *interval = PICK (random, "exponential(5)", "4", "6");

      g_string_append_printf (
          text, "<node id='%u' type='ag' interval='%s' %s/><link from='%u' to='3'/>", id, interval,
          PICK (random, "", "", "priority='1'", "on-enter='attr.t = time'", "batch='2'"), id);
    }
  for (guint id = 3; id < end; id += 2)
    add_station (text, random, id);
  if (g_rand_int_range (random, 0, 6))
    g_string_append_printf (text, "<node id='%u' type='term'/>", end);
  else
    g_string_append_printf (text, "<node id='%u' type='delay' time='1'/><link from='%u' to='3'/>",
                            end, end);
  return outcome_read (text->str);
}

static void
add_segment (GString *text, GRand *random)
{
  g_string_append_printf (text, "GENERATE %s\n",
                          PICK (random, "(Exponential(1,0,6))", "5", "4,,,,1", "6,2", "3,,,20"));
  for (int left = g_rand_int_range (random, 1, 4); left > 0; left--)
    {
      const char *units = PICK (random, NULL, NULL, "Pool", "Pool", "Pool,2");
      const char *desk = PICK (random, "Desk", "Till");
      gboolean measures = g_rand_boolean (random);

      g_string_append_printf (text, "%s%s %s\n%s", measures ? "QUEUE Line\n" : "",
                              units ? "ENTER" : "SEIZE", units ? units : desk,
                              measures ? "DEPART Line\n" : "");
      g_string_append_printf (text, "ADVANCE %s\n",
                              PICK (random, "(Exponential(2,0,2))", "1", "2", "0", "2,1"));
      g_string_append_printf (text, "%s %s\n%s", units ? "LEAVE" : "RELEASE", units ? units : desk,
                              PICK (random, "", "", "", "PRIORITY 2\n", "SAVEVALUE 1,FR$Desk\n"));
    }
  g_string_append (text, "TERMINATE 1\n");
}

static TrzModel *
line_of_blocks (GRand *random)
{
  GString *text = g_string_new ("Pool STORAGE 2\n");
  g_autoptr (TrzProblems) problems = trz_problems_new ();

  add_segment (text, random);
  add_segment (text, random);
  g_string_append (text, PICK (random, "START 30\n", "START 10\nRESET\nSTART 20\n",
                               "START 10\nPool STORAGE 3\nRESET\nSTART 20\n"));

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);
  return trz_open_bytes (bytes, TRZ_LANGUAGE_GPSS, NULL, problems);
}

TrzModel *
random_line_new (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  return seed % 3 ? line_of_nodes (random) : line_of_blocks (random);
}
