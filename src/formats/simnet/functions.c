#include "formats/simnet/reader.h"

#include "base/i18n.h"

#include <math.h>

enum
{
  MAX_STREAM = 50
};

typedef struct Function Function;
struct Function
{
  const char *key;
  const TrzFormula *(*read) (TrzSimnet *reader, const Function *function, const TrzLexeme *name);
  const char *ours;
  guint n_arguments; /* of a distribution, without the stream; for others, 0 is any number */
  TrzSimnetTally tally;
};

static GPtrArray *
read_arguments (TrzSimnet *reader)
{
  TrzListing *listing = &reader->listing;
  GPtrArray *arguments = g_ptr_array_new ();

  if (!trz_listing_accept (listing, "(") || trz_listing_accept (listing, ")"))
    return arguments;

  do
    g_ptr_array_add (arguments, (gpointer) trz_simnet_expression (reader));
  while (trz_listing_accept (listing, ","));
  trz_listing_expect (listing, ")");
  return arguments;
}

static const TrzFormula *
make_call (TrzListing *listing, const Function *function, const GPtrArray *arguments)
{
  return trz_formula_new (listing, TRZ_FORMULA_CALL, function->ours,
                          (const TrzFormula *const *) arguments->pdata, arguments->len);
}

static const TrzFormula *
read_mathematical (TrzSimnet *reader, const Function *function, const TrzLexeme *name)
{
  g_autoptr (GPtrArray) arguments = read_arguments (reader);

  if (function->n_arguments == 0 && arguments->len == 1)
    return g_ptr_array_index (arguments, 0);
  if (function->n_arguments ? arguments->len != function->n_arguments : arguments->len == 0)
    trz_listing_fail_count (&reader->listing, name,
                            function->n_arguments ? function->n_arguments : 2, arguments->len);
  return make_call (&reader->listing, function, arguments);
}

static const TrzFormula *
read_distribution (TrzSimnet *reader, const Function *function, const TrzLexeme *name)
{
  TrzListing *listing = &reader->listing;
  g_autoptr (GPtrArray) arguments = read_arguments (reader);
  double stream = 1;

  if (arguments->len == function->n_arguments + 1)
    stream = trz_formula_evaluate (g_ptr_array_steal_index (arguments, function->n_arguments));
  if (arguments->len != function->n_arguments)
    trz_listing_fail_count (listing, name, function->n_arguments, arguments->len);
  if (stream == 0 || stream != trunc (stream) || fabs (stream) > MAX_STREAM)
    trz_listing_error (listing, name->line,
                       _ ("The last argument of “%s” is its stream: a whole number from -50 to 50 "
                          "other than 0. Write fractions with a decimal point."),
                       name->text);

  const char *option = trz_listing_printf (listing, "stream=%.0f", stream);
  g_ptr_array_add (arguments, trz_formula_name (listing, option, NULL));
  return make_call (listing, function, arguments);
}

static const TrzFormula *
read_attribute (TrzSimnet *reader, const Function *function, const TrzLexeme *name)
{
  return trz_simnet_attribute (reader);
}

static const TrzFormula *
read_transit (TrzSimnet *reader, const Function *function, const TrzLexeme *name)
{
  return trz_formula_binary (&reader->listing, TRZ_FORMULA_SUBTRACT,
                             trz_formula_name (&reader->listing, "time", NULL),
                             trz_simnet_attribute (reader));
}

static const TrzLexeme *
read_name_argument (TrzListing *listing)
{
  trz_listing_expect (listing, "(");
  const TrzLexeme *name = trz_listing_expect_word (listing, _ ("a name"));
  trz_listing_expect (listing, ")");
  return name;
}

const TrzFormula *
trz_simnet_node_function (TrzSimnet *reader, const char *function, const TrzLexeme *node)
{
  TrzListing *listing = &reader->listing;
  const TrzLexeme *defined = g_hash_table_lookup (reader->defined, node->key);
  const char *name = defined ? defined->text : node->text;

  if (trz_lexeme_is (node, "TERM"))
    {
      name = "TERM";
      reader->term = reader->term ? reader->term : node;
    }

  const TrzFormula *quoted =
      trz_formula_name (listing, trz_listing_printf (listing, "\"%s\"", name), NULL);
  return trz_formula_call (listing, function, quoted);
}

static const TrzFormula *
read_length (TrzSimnet *reader, const Function *function, const TrzLexeme *name)
{
  return trz_simnet_node_function (reader, function->ours, read_name_argument (&reader->listing));
}

static const TrzFormula *
read_statistic (TrzSimnet *reader, const Function *function, const TrzLexeme *name)
{
  TrzListing *listing = &reader->listing;
  const TrzSimnetVariable *variable = trz_simnet_variable (reader, read_name_argument (listing));
  const TrzFormula *value = trz_formula_name (listing, variable->name, NULL);

  if (!function->ours)
    return value;
  if (variable->kind == TRZ_SIMNET_OBSERVED)
    return trz_formula_name (listing, variable->tallies[function->tally], NULL);
  return trz_formula_call (listing, function->ours, value);
}

static const TrzFormula *
read_count (TrzSimnet *reader, const Function *function, const TrzLexeme *name)
{
  const TrzLexeme *subject = trz_listing_peek (&reader->listing, 1);

  if (g_hash_table_contains (reader->defined, subject->key) || trz_lexeme_is (subject, "TERM"))
    return trz_simnet_node_function (reader, "left", read_name_argument (&reader->listing));
  return read_statistic (reader, function, name);
}

static const Function functions[] = {
  { "A", read_attribute },
  { "TRANSIT", read_transit },

  { "INT", read_mathematical, "int", 1 },
  { "ABS", read_mathematical, "abs", 1 },
  { "EXP", read_mathematical, "exp", 1 },
  { "SQRT", read_mathematical, "sqrt", 1 },
  { "SIGN", read_mathematical, "sign", 1 },
  { "LOG", read_mathematical, "log", 1 },
  { "LOG10", read_mathematical, "log10", 1 },
  { "MOD", read_mathematical, "mod", 2 },
  { "MAX", read_mathematical, "max" },
  { "MIN", read_mathematical, "min" },
  { "SIN", read_mathematical, "sin", 1 },
  { "COS", read_mathematical, "cos", 1 },
  { "TAN", read_mathematical, "tan", 1 },
  { "ASIN", read_mathematical, "asin", 1 },
  { "ACOS", read_mathematical, "acos", 1 },
  { "ATAN", read_mathematical, "atan", 1 },
  { "SINH", read_mathematical, "sinh", 1 },
  { "COSH", read_mathematical, "cosh", 1 },
  { "TANH", read_mathematical, "tanh", 1 },

  { "LEN", read_length, "inside" },
  { "HLEN", read_length, "max_inside" },
  { "LLEN", read_length, "min_inside" },
  { "ALEN", read_length, "mean_inside" },
  { "VAL", read_statistic },
  { "HVAL", read_statistic, "max_of", .tally = TRZ_SIMNET_MAX },
  { "LVAL", read_statistic, "min_of", .tally = TRZ_SIMNET_MIN },
  { "AVAL", read_statistic, "mean_of", .tally = TRZ_SIMNET_MEAN },
  { "COUNT", read_count, "changes_of", .tally = TRZ_SIMNET_COUNT },

  { "EX", read_distribution, "exponential", 1 },
  { "NO", read_distribution, "normal", 2 },
  { "PO", read_distribution, "poisson", 1 },
  { "RND", read_distribution, "random", 0 },
  { "TR", read_distribution, "triangular", 3 },
  { "UN", read_distribution, "uniform", 2 },
};

const TrzFormula *
trz_simnet_function (TrzSimnet *reader, const TrzLexeme *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (functions); i++)
    if (trz_lexeme_is (name, functions[i].key))
      return functions[i].read (reader, &functions[i], name);

  trz_listing_fail (&reader->listing, name->line,
                    _ ("“%s” is no function that can be read, and arrays are not supported. The "
                       "distributions are EX, NO, PO, RND, TR and UN."),
                    name->text);
  return trz_formula_number (&reader->listing, 0);
}
