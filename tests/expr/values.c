#include "machine.h"

#include <math.h>
#include <string.h>

typedef struct
{
  const char *source;
  double value;
} Value;

static void
check_values (const Value *cases, guint n_cases)
{
  for (guint i = 0; i < n_cases; i++)
    {
      g_autoptr (Machine) machine = machine_new ();
      const double value = machine_evaluate (machine, machine_compile (machine, cases[i].source));

      g_test_message ("%.80s", cases[i].source);
      g_assert_null (machine->context.fault);
      g_assert_cmpfloat_with_epsilon (value, cases[i].value, 1e-12);
    }
}

static void
test_arithmetic (void)
{
  static const Value cases[] = {
    { "1 + 2 * 3", 7 },
    { "(1 + 2) * 3", 9 },
    { "10 - x - 2", 5 },
    { "24 / x / 2", 4 },
    { "1 + x - 2 + x - 4 + 10", 11 },
    { "x * 2 / 3 * 5 % 4", 2 },
    { "-2^2", -4 },
    { "2^3^2", 512 },
    { "2^-1", 0.5 },
    { "--x", 3 },
    { "+x", 3 },
    { "10 + -2", 8 },
    { "-7 % x", -1 },
    { ".5 + 5. + 1e2 + 2.5E-1", 105.75 },
  };

  check_values (cases, G_N_ELEMENTS (cases));
}

static void
test_conditions (void)
{
  static const Value cases[] = {
    { "x == 3", 1 },
    { "x != 3", 0 },
    { "x < 3", 0 },
    { "x <= 3", 1 },
    { "x > 2", 1 },
    { "x >= 4", 0 },
    { "0.1 + 0.2 == 0.3", 1 },
    { "0.1 + 0.2 > 0.3", 0 },
    { "0.3 >= 0.1 * x", 1 },
    { "999999999999998 < 999999999999999", 1 },
    { "y == 1e-300", 0 },
    { "x or y and 0", 1 },
    { "x and 5", 1 },
    { "1 and x and y", 0 },
    { "0 or y or x", 1 },
    { "not x == 4", 1 },
    { "not y and x", 1 },
    { "if(x > 2, 10, 20)", 10 },
    { "if(y, 10, if(n == 4, 30, 40))", 30 },
  };

  check_values (cases, G_N_ELEMENTS (cases));
}

static void
test_laziness (void)
{
  static const Value cases[] = {
    { "if(zero == 0, 7, 1 / zero)", 7 },
    { "if(1, 7, exponential(-1))", 7 },
    { "if(y, 1 + 1 / 0, 7)", 7 },
    { "if(y, exponential(zero - 1), 7)", 7 },
    { "if(y == 0, 7, x / y)", 7 },
    { "if(y, if(1 / 0, 1, 2), 7)", 7 },
    { "y != 0 and x / y > 1", 0 },
    { "zero == 0 or 1 / zero", 1 },
    { "x or 1 / 0", 1 },
  };

  check_values (cases, G_N_ELEMENTS (cases));
}

static void
test_functions (void)
{
  static const Value cases[] = {
    { "int(-2.7)", -2 },
    { "floor(-2.7)", -3 },
    { "ceil(2.1)", 3 },
    { "round(2.5) + 10 * round(-0.5)", -7 },
    { "abs(-x)", 3 },
    { "sign(-x) + 10 * sign(y) + 100 * sign(x)", 99 },
    { "sqrt(x * 12)", 6 },
    { "exp(1)", G_E },
    { "log(2)", G_LN2 },
    { "log10(1000)", 3 },
    { "mod(7.5, 2)", 1.5 },
    { "min(5, x, 4)", 3 },
    { "max(1, 2, 9, x, 4, 5)", 9 },
    { "sin(asin(0.5)) + 10 * cos(0)", 10.5 },
    { "acos(0)", G_PI_2 },
    { "atan(1)", G_PI_4 },
    { "tan(atan(2))", 2 },
    { "sinh(log(2))", 0.75 },
    { "cosh(log(2))", 1.25 },
    { "tanh(log(2))", 0.6 },
  };

  check_values (cases, G_N_ELEMENTS (cases));
}

static void
test_names (void)
{
  static const Value cases[] = {
    { "n * λ + счёт", 12 },
    { "beta", 7 },
    { "time", 12 },
    { "Run_Length - TIME", 468 },
    { "id * 100 + priority * 10 + family", 925 },
    { "age", 8 },
    { "attr.вес + ATTR.k1", 0 },
    { "MAX(1, 2) AND Not If(y, 1, 0)", 1 },
    { "inside(\"Line\")", 1 },
    { "entered(2)", 102 },
    { "left(\"Say \"\"hi\"\"\")", 203 },
    { "mean_inside(1) + max_inside(1) + min_inside(1)", 1203 },
    { "is_open(1) + balance(2)", 1303 },
    { "mean_of(y) + max_of(x) + min_of(x) + changes_of(счёт)", 603 },
  };

  check_values (cases, G_N_ELEMENTS (cases));
}

static void
test_decimal_commas (void)
{
  static const Value cases[] = {
    { "1,5", 1.5 },
    { "-0,25", -0.25 },
    { "2*1,5", 3 },
    { "1,5e2", 150 },
    { "(1,5 + 0,5) * 2,25", 4.5 },
    { "1,5±0,0", 1.5 },
    { "x > 2,5", 1 },
    { "max(1,5)", 5 },
    { "max(1,5; 1,25)", 1.5 },
    { "max(1,5;1)", 1.5 },
    { "max((1,5), 1)", 1.5 },
    { "max(1,2,3, 4,5,6)", 6 },
    { "max(1,0.5, 2,3)", 3 },
    { "if(x>1,5,2)", 5 },
    { "if(x > 2,5; 0,5; 1,5)", 0.5 },
    { "uniform(0,5; 0,5; stream=1)", 0.5 },
    { "max(sqrt(2,25); 1)", 1.5 },
    { "max(min(7,8); 1,5)", 7 },
    { "min(max(1,5; 1),9)", 1.5 },
    { "max(1,2) + 0,5", 2.5 },
  };

  check_values (cases, G_N_ELEMENTS (cases));
}

static void
test_pasted_text (void)
{
  static const Value cases[] = {
    { "\ufeff1\u00a0+\t2\u200b\r\n", 3 },
    { "5 − 2 × 3 – 1", -2 },
    { "6 ÷ 2 · 5", 15 },
    { "x ≤ 3 and x ≥ 3 and x ≠ 4", 1 },
    { "inside(“Line”) + inside('Line') + inside(„Line“)", 3 },
    { "inside(«Касса «А»»)", 2 },
    { "inside(\"Касса «А»\")", 2 },
    { "5 +/- 0", 5 },
  };

  check_values (cases, G_N_ELEMENTS (cases));
}

static void
test_long_and_deep (void)
{
  enum
  {
    LONG = 50000,
    DEEPEST = 200
  };
  g_autofree char *sum = repeat_around ("x + ", "0", "", LONG);
  g_autofree char *all = repeat_around ("x and ", "1", "", LONG);
  g_autofree char *list = repeat_around ("x, ", "7)", "", LONG);
  g_autofree char *greatest = g_strconcat ("max(", list, NULL);
  g_autofree char *nested = repeat_around ("(y or x and 0 < 1 + 1 * ", "x", ")", DEEPEST);
  const Value cases[] = { { sum, 3 * LONG }, { all, 1 }, { greatest, 7 }, { nested, 1 } };

  check_values (cases, G_N_ELEMENTS (cases));
}

static void
test_uses (void)
{
  static const struct
  {
    const char *source;
    TrzUses uses;
  } cases[] = {
    { "sqrt(n) * 2 + max(1, run_length) + 1 + 2 + 3", 0 },
    { "if(zero, x, 2) + (zero and time)", 0 },
    { "if(n, x, time)", TRZ_USES_VARIABLES },
    { "if(x, 1 / 0, 1)", TRZ_USES_VARIABLES },
    { "attr.a + id", TRZ_USES_TRANSACTION },
    { "age", TRZ_USES_TRANSACTION | TRZ_USES_CLOCK },
    { "inside(1)", TRZ_USES_NODES },
    { "mean_inside(1)", TRZ_USES_NODES | TRZ_USES_CLOCK },
    { "mean_of(x)", TRZ_USES_VARIABLES | TRZ_USES_CLOCK },
    { "sequence(1, 2) + 3±1", TRZ_USES_DRAWS },
  };
  g_autoptr (Machine) machine = machine_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmphex (machine_compile (machine, cases[i].source)->uses, ==, cases[i].uses);
}

static void
test_faults (void)
{
  static const char *const cases[][2] = {
    { "1 / y", "Division by zero" },
    { "mod(x, y)", "Division by zero" },
    { "if(x, 1 / zero, 0)", "Division by zero" },
    { "1 / y + sqrt(-x)", "Division by zero" },
    { "1 + 2 + 3 + 4 + x / y", "Division by zero" },
    { "sqrt(-x) > 1", "not a number" },
    { "(-x) ^ 0.5", "not a number" },
    { "1 / exp(x * 1000)", "infinite" },
    { "min(log(y), 1)", "infinite" },
    { "1e308 * x * 0", "infinite" },
    { "exponential(-x)", "The mean is negative" },
    { "uniform(x, 1)", "The minimum is above" },
    { "discrete(1, x, 2, 0.5)", "do not add up" },
    { "discrete(1, x, 2, -2)", "A chance is negative" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Machine) machine = machine_new ();

      g_assert_true (isfinite (machine_evaluate (machine, machine_compile (machine, cases[i][0]))));
      g_assert_nonnull (machine->context.fault);
      g_assert_nonnull (strstr (machine->context.fault, cases[i][1]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/expr/values/arithmetic", test_arithmetic);
  g_test_add_func ("/expr/values/conditions", test_conditions);
  g_test_add_func ("/expr/values/laziness", test_laziness);
  g_test_add_func ("/expr/values/functions", test_functions);
  g_test_add_func ("/expr/values/names", test_names);
  g_test_add_func ("/expr/values/decimal-commas", test_decimal_commas);
  g_test_add_func ("/expr/values/pasted-text", test_pasted_text);
  g_test_add_func ("/expr/values/long-and-deep", test_long_and_deep);
  g_test_add_func ("/expr/values/uses", test_uses);
  g_test_add_func ("/expr/values/faults", test_faults);
  return g_test_run ();
}
