#pragma once

#include <glib.h>

typedef enum
{
  TRZ_OPERATOR_ADD,
  TRZ_OPERATOR_SUBTRACT,
  TRZ_OPERATOR_MULTIPLY,
  TRZ_OPERATOR_DIVIDE,
  TRZ_OPERATOR_REMAINDER,
  TRZ_OPERATOR_POWER,
  TRZ_OPERATOR_MIN,
  TRZ_OPERATOR_MAX,
  TRZ_OPERATOR_EQUAL,
  TRZ_OPERATOR_UNEQUAL,
  TRZ_OPERATOR_LESS,
  TRZ_OPERATOR_AT_MOST,
  TRZ_OPERATOR_GREATER,
  TRZ_OPERATOR_AT_LEAST,

  /* These are not functions of two numbers, and have builders of their own. */
  TRZ_OPERATOR_AND,
  TRZ_OPERATOR_OR,
  TRZ_OPERATOR_SPREAD,
} TrzOperator;

/* For the comparisons, from TRZ_OPERATOR_EQUAL on. */
gboolean trz_operator_compares (TrzOperator operation, double a, double b);
