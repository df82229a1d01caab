#include "formats/pilgrim/reader.h"

#include "base/i18n.h"
#include "base/spelling.h"

enum
{
  RAND_VALUES = 32768 /* of Visual C++, which Pilgrim models are built with */
};

typedef struct
{
  const char *key, *ours;
  gboolean whole;
} Member;

static const Member transaction_members[] = {
  { "pr", "priority", TRUE },
  { "ft", "family", TRUE },
  { "iu0", "attr.iu0", TRUE },
  { "iu1", "attr.iu1", TRUE },
  { "iu2", "attr.iu2", TRUE },
  { "iu3", "attr.iu3", TRUE },
  { "ru0", "attr.ru0" },
  { "ru1", "attr.ru1" },
  { "ru2", "attr.ru2" },
  { "ru3", "attr.ru3" },
  { "k1", TRZ_PILGRIM_PAYEE, TRUE },
  { "summ", TRZ_PILGRIM_AMOUNT },
  { "dpr", TRZ_PILGRIM_ORDER, TRUE },
  { "updown", TRZ_PILGRIM_RETURN, TRUE },
  { NULL },
};

static const Member node_members[] = {
  { "tn", "inside", TRUE },
  { "na", "entered", TRUE },
  { "op", "is_open", TRUE },
  { NULL },
};

static const struct
{
  const char *key;
  double value;
} constants[] = {
  { "none", 0 }, { "prty", 1 }, { "false", 0 },
  { "true", 1 }, { "null", 0 }, { "rand_max", RAND_VALUES - 1 },
};

typedef struct Function Function;
struct Function
{
  const char *key;
  guint n_arguments;
  const TrzFormula *(*make) (TrzPilgrim *reader, const Function *function,
                             const TrzFormula *const *arguments, const TrzLexeme *name);
  const char *ours;
};

gboolean
trz_pilgrim_is_attribute (const char *name)
{
  for (const Member *member = transaction_members; member->key; member++)
    if (g_str_equal (member->ours, name))
      return TRUE;
  return FALSE;
}

static void
require_network (TrzPilgrim *reader, const TrzLexeme *word)
{
  if (!reader->script)
    trz_listing_error (&reader->listing, word->line,
                       _ ("“%s” has no value before the run. Use it in a block of the network."),
                       word->text);
}

static const Member *
read_member (TrzListing *listing, const Member *members, const char *known)
{
  trz_listing_expect (listing, "->");
  const TrzLexeme *word = trz_listing_expect_word (listing, _ ("a name"));

  for (const Member *member = members; member->key; member++)
    if (trz_lexeme_is (word, member->key))
      return member;
  trz_listing_fail (listing, word->line, _ ("The field “%s” is not supported. These are: %s."),
                    word->text, known);
  return members;
}

static const TrzFormula *
read_transaction_field (TrzListing *listing)
{
  const Member *member =
      read_member (listing, transaction_members, "pr, ft, iu0–iu3, ru0–ru3, k1, summ, dpr, updown");
  TrzFormula *field = trz_formula_name (listing, member->ours, NULL);

  field->whole = member->whole;
  return field;
}

static const TrzFormula *
read_node_field (TrzPilgrim *reader, guint line)
{
  TrzListing *listing = &reader->listing;

  trz_listing_expect (listing, "[");
  const TrzFormula *number = trz_pilgrim_expression (reader);
  trz_listing_expect (listing, "]");

  const Member *member = read_member (listing, node_members, "tn, na, op");
  TrzFormula *call = trz_formula_call (
      listing, member->ours,
      trz_formula_number (listing, trz_pilgrim_node_number (reader, number, line)));
  call->whole = member->whole;
  return call;
}

static const TrzFormula *
make_real (TrzPilgrim *reader, const Function *function, const TrzFormula *const *arguments,
           const TrzLexeme *name)
{
  return trz_formula_new (&reader->listing, TRZ_FORMULA_CALL,
                          function->ours ? function->ours : function->key, arguments,
                          function->n_arguments);
}

/* Integers in, an integer out. */
static const TrzFormula *
make_alike (TrzPilgrim *reader, const Function *function, const TrzFormula *const *arguments,
            const TrzLexeme *name)
{
  TrzFormula *call = trz_formula_new (&reader->listing, TRZ_FORMULA_CALL, function->key, arguments,
                                      function->n_arguments);

  call->whole = arguments[0]->whole && arguments[function->n_arguments - 1]->whole;
  return call;
}

static const TrzFormula *
make_power (TrzPilgrim *reader, const Function *function, const TrzFormula *const *arguments,
            const TrzLexeme *name)
{
  return trz_formula_binary (&reader->listing, TRZ_FORMULA_POWER, arguments[0], arguments[1]);
}

static const TrzFormula *
make_fmod (TrzPilgrim *reader, const Function *function, const TrzFormula *const *arguments,
           const TrzLexeme *name)
{
  return trz_formula_binary (&reader->listing, TRZ_FORMULA_REMAINDER, arguments[0], arguments[1]);
}

static const TrzFormula *
make_draw (TrzPilgrim *reader, const Function *function, const TrzFormula *const *arguments,
           const TrzLexeme *name)
{
  require_network (reader, name);
  if (function->ours)
    return trz_pilgrim_law (&reader->listing, function->ours, arguments);
  return trz_formula_new (&reader->listing, TRZ_FORMULA_CALL, "random", NULL, 0);
}

static const TrzFormula *
make_rand (TrzPilgrim *reader, const Function *function, const TrzFormula *const *arguments,
           const TrzLexeme *name)
{
  TrzListing *listing = &reader->listing;
  const TrzFormula *scaled =
      trz_formula_binary (listing, TRZ_FORMULA_MULTIPLY, trz_formula_number (listing, RAND_VALUES),
                          make_draw (reader, function, arguments, name));

  return trz_pilgrim_convert (listing, scaled, TRZ_PILGRIM_INTEGER);
}

/* The clock of the computer serves as a seed, and a run has to be repeatable. */
static const TrzFormula *
make_seed (TrzPilgrim *reader, const Function *function, const TrzFormula *const *arguments,
           const TrzLexeme *name)
{
  if (reader->script)
    trz_listing_error (&reader->listing, name->line, "%s",
                       _ ("time() is the computer’s clock. For the model time write timer."));
  return trz_pilgrim_integer (&reader->listing, 1);
}

static const TrzFormula *
make_command (TrzPilgrim *reader, const Function *function, const TrzFormula *const *arguments,
              const TrzLexeme *name)
{
  TrzListing *listing = &reader->listing;
  guint key = trz_pilgrim_node_number (reader, arguments[0], name->line);
  const TrzFormula *call =
      trz_formula_call (listing, function->key, trz_formula_number (listing, key));

  trz_pilgrim_count_effect (reader);
  if (reader->script)
    trz_script_command (listing, reader->script, call);
  else if (key)
    trz_pilgrim_defer (reader,
                       (TrzPilgrimTask){ trz_pilgrim_switch_at_start, name->line, key, call });
  return trz_pilgrim_integer (listing, 0);
}

static const Function functions[] = {
  { "hold", 1, make_command },
  { "rels", 1, make_command },
  { "time", 1, make_seed },
  { "rand", 0, make_rand },
  { "rundum", 0, make_draw },
  { "expont", 1, make_draw, "expo" },
  { "normal", 2, make_draw, "norm" },
  { "unifrm", 2, make_draw, "unif" },
  { "erlang", 2, make_draw, "erln" },
  { "triplex", 3, make_draw, "beta" },
  { "abs", 1, make_alike },
  { "min", 2, make_alike },
  { "max", 2, make_alike },
  { "pow", 2, make_power },
  { "fmod", 2, make_fmod },
  { "fabs", 1, make_real, "abs" },
  { "fmin", 2, make_real, "min" },
  { "fmax", 2, make_real, "max" },
  { "trunc", 1, make_real, "int" },
  { "sqrt", 1, make_real },
  { "exp", 1, make_real },
  { "log", 1, make_real },
  { "log10", 1, make_real },
  { "floor", 1, make_real },
  { "ceil", 1, make_real },
  { "round", 1, make_real },
  { "sin", 1, make_real },
  { "cos", 1, make_real },
  { "tan", 1, make_real },
  { "asin", 1, make_real },
  { "acos", 1, make_real },
  { "atan", 1, make_real },
  { "sinh", 1, make_real },
  { "cosh", 1, make_real },
  { "tanh", 1, make_real },
};

static const TrzFormula *
read_call_of (TrzPilgrim *reader, const Function *function, const TrzLexeme *name)
{
  TrzListing *listing = &reader->listing;
  g_autoptr (GPtrArray) arguments = g_ptr_array_new ();

  trz_listing_expect (listing, "(");
  if (!trz_listing_sees (listing, ")"))
    do
      g_ptr_array_add (arguments, (gpointer) trz_pilgrim_expression (reader));
    while (trz_listing_accept (listing, ","));
  trz_listing_expect (listing, ")");

  if (arguments->len == function->n_arguments)
    return function->make (reader, function, (const TrzFormula *const *) arguments->pdata, name);

  trz_listing_fail_count (listing, name, function->n_arguments, arguments->len);
  return trz_pilgrim_integer (listing, 0);
}

static const TrzFormula *
read_call (TrzPilgrim *reader, const TrzLexeme *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (functions); i++)
    if (trz_lexeme_is (name, functions[i].key))
      return read_call_of (reader, &functions[i], name);

  trz_pilgrim_refuse_call (&reader->listing, name);
  return trz_pilgrim_integer (&reader->listing, 0);
}

static const TrzFormula *
read_constant (TrzPilgrim *reader, const TrzLexeme *word)
{
  for (guint i = 0; i < G_N_ELEMENTS (constants); i++)
    if (trz_lexeme_is (word, constants[i].key))
      return trz_pilgrim_integer (&reader->listing, constants[i].value);
  if (trz_lexeme_is (word, "zero"))
    return trz_formula_number (&reader->listing, 0);
  if (!trz_lexeme_is (word, "timer"))
    return NULL;

  require_network (reader, word);
  return trz_formula_name (&reader->listing, "time", NULL);
}

static void
refuse_name (TrzPilgrim *reader, const TrzLexeme *word)
{
  TrzSpelling spelling = { word->text };

  for (guint i = 0; i < reader->scope->len; i++)
    trz_spelling_offer (
        &spelling,
        ((const TrzPilgrimSymbol *) g_ptr_array_index (reader->scope, i))->declared->text);

  if (spelling.nearest)
    trz_listing_fail (&reader->listing, word->line, _ ("“%s” is not declared. Did you mean “%s”?"),
                      word->text, spelling.nearest);
  else
    trz_listing_fail (&reader->listing, word->line,
                      _ ("“%s” is not declared. Declare it above, as in double %s = 1;"),
                      word->text, word->text);
}

/* C tells letter cases apart, so a variable spelt exactly so comes before all else. */
static const TrzFormula *
read_name (TrzPilgrim *reader, const TrzLexeme *word)
{
  TrzPilgrimSymbol *symbol = g_hash_table_lookup (reader->by_spelling, word->text);
  const TrzFormula *constant = symbol ? NULL : read_constant (reader, word);

  if (constant)
    return constant;
  if (symbol || (symbol = g_hash_table_lookup (reader->by_key, word->key)))
    return trz_pilgrim_value_of (reader, symbol);
  if (trz_pilgrim_law_number (word))
    return trz_pilgrim_integer (&reader->listing, trz_pilgrim_law_number (word));

  refuse_name (reader, word);
  return trz_pilgrim_integer (&reader->listing, 0);
}

const TrzFormula *
trz_pilgrim_word (TrzPilgrim *reader)
{
  TrzListing *listing = &reader->listing;
  const TrzLexeme *word = trz_listing_take (listing);

  if (trz_listing_sees (listing, "("))
    return read_call (reader, word);
  if (trz_lexeme_is (word, "t") && trz_listing_sees (listing, "->"))
    {
      require_network (reader, word);
      return read_transaction_field (listing);
    }
  if (trz_lexeme_is (word, "addr") && trz_listing_sees (listing, "["))
    {
      require_network (reader, word);
      return read_node_field (reader, word->line);
    }
  return read_name (reader, word);
}
