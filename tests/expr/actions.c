#include "machine.h"

static void
test_statements (void)
{
  static const struct
  {
    const char *action;
    double x, y;
  } cases[] = {
    { ";", 3, 0 },
    { "x = x + 1; y = x * 2", 4, 8 },
    { "x = 1\r\n\r\ny = 2;\n", 1, 2 },
    { "x = 1 +\n 2\n * 4\ny = max(1,\n 2)", 9, 2 },
    { "x = 1,5; y = 2,5", 1.5, 2.5 },
    { "x = max(1,5; 1,25); y = max(1,5)", 1.5, 5 },
    { "y = x == 3", 3, 1 },
    { "if x > 2 { y = 1 }", 3, 1 },
    { "if x > 5 { y = 1 } x = 0", 0, 0 },
    { "IF (x > 3,5) { y = 1 } ELSE { y = 2,5; x = 0 }", 0, 2.5 },
    { "if x == 1 { y = 1 }\nelse if x == 3 {\n y = 2\n}\nelse { y = 3 }", 3, 2 },
    { "if (x > 1) and (y < 1) { if n == 4 { y = 7 } }", 3, 7 },
    { "if zero != 0 { y = 1 / zero } else {}", 3, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Machine) machine = machine_new ();

      g_test_message ("%s", cases[i].action);
      machine_act (machine, cases[i].action);
      g_assert_null (machine->context.fault);
      g_assert_cmpfloat (machine->variables[MACHINE_X], ==, cases[i].x);
      g_assert_cmpfloat (machine->variables[MACHINE_Y], ==, cases[i].y);
    }
}

static void
test_transaction (void)
{
  g_autoptr (Machine) machine = machine_new ();

  machine_act (machine, "attr.вес = 6; Priority = attr.вес + 1; attr.b = 1");
  machine_act (machine, "family = attr.вес * priority");
  g_assert_cmpfloat (machine->subject.priority, ==, 7);
  g_assert_cmpfloat (machine->subject.family, ==, 42);
  g_assert_cmpuint (trz_code_n_attributes (machine->code), ==, 2);
  g_assert_cmpstr (trz_code_attribute_name (machine->code, 0), ==, "вес");
  g_assert_cmpfloat (machine->attributes[1], ==, 1);
}

static void
test_commands (void)
{
  g_autoptr (Machine) machine = machine_new ();

  machine_act (machine, "hold(\"Line\"); if y { hold(3) } else { RELS(2) }");
  g_assert_cmpstr (machine->commands->str, ==, "hold 1 rels 2 ");
}

static void
test_fault_stops_the_action (void)
{
  g_autoptr (Machine) machine = machine_new ();

  machine_act (machine, "счёт = 1; x = 1 / y; hold(1)");
  g_assert_nonnull (machine->context.fault);
  g_assert_cmpfloat (machine->variables[MACHINE_SCORE], ==, 1);
  g_assert_cmpfloat (machine->variables[MACHINE_X], ==, 3);
  g_assert_cmpstr (machine->commands->str, ==, "");
}

static void
test_long_action (void)
{
  g_autoptr (Machine) machine = machine_new ();
  g_autofree char *action = repeat_around ("y = y + 1\n", "", "", 20000);

  machine_act (machine, action);
  g_assert_cmpfloat (machine->variables[MACHINE_Y], ==, 20000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/expr/actions/statements", test_statements);
  g_test_add_func ("/expr/actions/transaction", test_transaction);
  g_test_add_func ("/expr/actions/commands", test_commands);
  g_test_add_func ("/expr/actions/fault-stops-the-action", test_fault_stops_the_action);
  g_test_add_func ("/expr/actions/long-action", test_long_action);
  return g_test_run ();
}
