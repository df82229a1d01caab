/* What a report says of queueing theory. */
#include "support/listing.h"
#include "support/outcome.h"
#include "support/report-text.h"

static void
test_theory_has_a_verdict (void)
{
  g_autofree char *settled =
      text_of (MARKOV ("until='40000' warmup='2000' replications='5'"), "theory,findings");
  g_autofree char *unsettled = text_of (MARKOV ("until='30' replications='20'"), "theory,findings");
  g_autofree char *lone = text_of (MARKOV ("until='30'"), "theory,findings");

  assert_says (settled, "*τ\u00a0=\u00a02.*relative difference*the model agrees*## "
                        "Conclusions*measures of performance agree with*");
  assert_says (settled, "*The last column says*");
  assert_says (
      unsettled,
      "*outside the confidence intervals*## Conclusions*by up to *%, and*more than the error*");
  g_assert_null (strstr (strstr (unsettled, "## Conclusions"), "steady state"));
  assert_says (lone, "*One run gives no*## Conclusions*one run cannot show*");
}

static void
test_theory_explains_its_symbols (void)
{
  g_autofree char *text =
      text_of ("<run until='30'/>" OUTCOME_LINE ("2±1", "", "time='uniform(0, 3)'"), "theory");

  assert_says (text, "*“Desk” is a queueing system*s\u00a0=\u00a00.5774*σ\u00a0=\u00a00.866*"
                     "frac{s}{\\tau }=*0.2887*frac{\\sigma }{t}=*0.5774*");
  g_assert_null (strstr (text, "SERV"));
}

#define CAR_WASH(before)                                                                           \
  "Bays STORAGE 2\nGENERATE (Exponential(1,0,5))\n" before "TEST L Q$Yard,3,Away\nQUEUE Yard\n"    \
  "ENTER Bays\nDEPART Yard\nADVANCE 9,3\nLEAVE Bays\nTERMINATE\nAway TERMINATE\n"                  \
  "GENERATE 720\nTERMINATE 1\nSTART 1\n"

static void
test_one_system_has_the_totals_of_the_run (void)
{
  g_autoptr (TrzModel) model = listing_read (TRZ_LANGUAGE_GPSS, CAR_WASH (""));
  g_autoptr (TrzResults) run = listing_run (TRZ_LANGUAGE_GPSS, CAR_WASH (""));
  g_autofree char *text = text_of_model (model, "theory,findings");

  g_assert_cmpfloat_with_epsilon (number_in_row (text, "| Blocking probability", 1),
                                  trz_owner_get (run->owners, "lost_share"), 1e-4);
  g_assert_cmpfloat_with_epsilon (number_in_row (text, "| Absolute throughput", 1),
                                  trz_owner_get (run->owners, "throughput"), 1e-4);
  g_assert_cmpfloat_with_epsilon (number_in_row (text, "| Mean time in the system", 1),
                                  trz_owner_get (run->owners, "mean_lifetime"), 0.01);
  assert_says (text, "*Allen–Cunneen*not a Markov process*"
                     "from theory is 26% (blocking probability)*## Conclusions*by up to 26%*");
  g_assert_null (strstr (text, "model as a whole"));
}

static void
test_time_at_a_station_is_a_sum (void)
{
  g_autoptr (TrzModel) model = listing_read (TRZ_LANGUAGE_GPSS, CAR_WASH ("ADVANCE 7\n"));
  g_autoptr (TrzResults) run = listing_run (TRZ_LANGUAGE_GPSS, CAR_WASH ("ADVANCE 7\n"));
  g_autofree char *of_blocks = text_of_model (model, "theory");
  /* Arrivals are 2 apart, and the run ends during a service. */
  g_autofree char *of_nodes =
      text_of ("<run until='9.5'/><node id='1' type='ag' interval='2'/><node id='2' type='queue'/>"
               "<node id='3' type='serv' time='1.75'/><node id='4' type='delay' time='1'/>"
               "<node id='5' type='term'/><link from='1' to='2'/><link from='2' to='3'/>"
               "<link from='3' to='4'/><link from='4' to='5'/>",
               "theory");
  const char *theory = strstr (of_blocks, "Measures of performance");
  const double wait = trz_owner_get (trz_results_find_entity (run, "queues", "YARD"), "mean_time");
  const double service =
      trz_owner_get (trz_results_find_entity (run, "storages", "BAYS"), "mean_time");

  g_assert_cmpfloat (number_in_row (of_nodes, "| Mean time in the system", 1), ==, 1.75);
  g_assert_cmpfloat_with_epsilon (number_in_row (theory, "| Mean wait in the queue", 1), wait,
                                  0.001);
  g_assert_cmpfloat_with_epsilon (number_in_row (theory, "| Mean time in the system", 1),
                                  wait + service, 0.01);
  assert_says (theory, "*is the sum of*model as a whole*| Blocking probability*");
}

static void
test_the_approximation_states_its_limits (void)
{
  g_autofree char *below = text_of (ONE_DESK ("capacity='4'", "2 ± 1"), "theory");
  g_autofree char *at_one = text_of (ONE_DESK ("capacity='4'", "3 ± 1"), "theory");
  g_autofree char *above = text_of (ONE_DESK ("capacity='4'", "4 ± 1"), "theory");

  assert_says (below, "*last state*is an exception*Cunneen formula.\n*");
  assert_says (at_one, "*its limit when the load tends to 1*");
  assert_says (above, "*extended from lower loads*");
}

static void
test_only_known_causes_are_named (void)
{
  static const char *const cases[][2] = {
    { MARKOV ("until='30' replications='20'"),
      " A possible cause is that the runs have no warm-up." },
    { MARKOV ("until='30' warmup='1' replications='20'"), "" },
    { "<run until='30' replications='20'/>" OUTCOME_LINE ("2±1", "", "time='exponential(1.9)'"),
      " Possible causes are * no warm-up and the formulas are approximate." },
    { "<run until='30' warmup='1' replications='20'/>" OUTCOME_LINE ("2±1", "",
                                                                     "time='exponential(1.9)'"),
      " A possible cause is that the formulas are approximate." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = text_of (cases[i][0], "theory,findings");
      g_autofree char *pattern = g_strdup_printf (
          "*## Conclusions*measures of performance differ*error of the simulation.%s\n",
          cases[i][1]);

      assert_says (text, pattern);
    }
}

static char *
theory_of_program (const char *commands)
{
  g_autofree char *listing =
      g_strconcat ("GENERATE (Exponential(1,0,2))\nQUEUE Line\nSEIZE Desk\nDEPART Line\n"
                   "ADVANCE (Exponential(2,0,1.9))\nRELEASE Desk\nTERMINATE 1\n",
                   commands, NULL);
  g_autoptr (TrzModel) model = listing_read (TRZ_LANGUAGE_GPSS, listing);

  trz_model_set (model, trz_model_run_settings (model), "replications", "20");
  return text_of_model (model, "theory");
}

static void
test_reset_is_a_warm_up (void)
{
  g_autofree char *cold = theory_of_program ("START 15\n");
  g_autofree char *warm = theory_of_program ("START 2\nRESET\nSTART 15\n");

  assert_says (cold, "*finite and random. Each run also includes the transient*");
  assert_says (warm, "*finite and random.*");
  g_assert_null (strstr (warm, "includes the transient"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  trz_i18n_init ();
  g_test_add_func ("/sections/theory-explains-its-symbols", test_theory_explains_its_symbols);
  g_test_add_func ("/sections/theory-has-a-verdict", test_theory_has_a_verdict);
  g_test_add_func ("/sections/one-system-has-the-totals-of-the-run",
                   test_one_system_has_the_totals_of_the_run);
  g_test_add_func ("/sections/time-at-a-station-is-a-sum", test_time_at_a_station_is_a_sum);
  g_test_add_func ("/sections/the-approximation-states-its-limits",
                   test_the_approximation_states_its_limits);
  g_test_add_func ("/sections/only-known-causes-are-named", test_only_known_causes_are_named);
  g_test_add_func ("/sections/reset-is-a-warm-up", test_reset_is_a_warm_up);
  return g_test_run ();
}
