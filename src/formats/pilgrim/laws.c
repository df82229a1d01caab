#include "formats/pilgrim/reader.h"

static const TrzFormula *
combine (TrzListing *listing, TrzFormulaKind kind, const TrzFormula *left, const TrzFormula *right)
{
  if (left->kind == TRZ_FORMULA_NUMBER && right->kind == TRZ_FORMULA_NUMBER)
    return trz_formula_number (listing, trz_formula_apply (kind, left->number, right->number));
  return trz_formula_binary (listing, kind, left, right);
}

const TrzFormula *
trz_pilgrim_law (TrzListing *listing, const char *law, const TrzFormula *const *values)
{
  if (g_str_equal (law, "none"))
    return values[0];
  if (g_str_equal (law, "expo"))
    return trz_formula_call (listing, "exponential", values[0]);
  if (g_str_equal (law, "norm"))
    return trz_formula_call (listing, "normal", values[0], values[1]);
  if (g_str_equal (law, "unif"))
    return trz_formula_call (listing, "uniform",
                             combine (listing, TRZ_FORMULA_SUBTRACT, values[0], values[1]),
                             combine (listing, TRZ_FORMULA_ADD, values[0], values[1]));
  /* Pilgrim gives the mean of one phase, and Tranzakt that of the whole. */
  if (g_str_equal (law, "erln"))
    return trz_formula_call (listing, "erlang",
                             combine (listing, TRZ_FORMULA_MULTIPLY, values[0], values[1]),
                             values[1]);
  if (g_str_equal (law, "beta"))
    return trz_formula_call (listing, "triangular", values[0], values[1], values[2]);
  return NULL;
}
