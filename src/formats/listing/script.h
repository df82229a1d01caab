/* Actions of Tranzakt's own language as trees. Like formulas, they belong to the listing. */
#pragma once

#include "formats/listing/formula.h"

typedef struct TrzScriptStep TrzScriptStep;

/* Empty when zeroed. */
typedef struct
{
  TrzScriptStep *first, *last;
} TrzScript;

typedef enum
{
  TRZ_SCRIPT_ASSIGN,
  TRZ_SCRIPT_COMMAND,
  TRZ_SCRIPT_IF,
} TrzScriptStepKind;

struct TrzScriptStep
{
  TrzScriptStepKind kind;
  const char *target;
  const TrzFormula *formula; /* the value, the call or the condition */
  TrzScript then, otherwise;
  TrzScriptStep *previous, *next;
};

void trz_script_assign (TrzListing *listing, TrzScript *script, const char *target,
                        const TrzFormula *value);
void trz_script_command (TrzListing *listing, TrzScript *script, const TrzFormula *call);

/* The caller fills the branches of the returned step. */
TrzScriptStep *trz_script_if (TrzListing *listing, TrzScript *script, const TrzFormula *condition);

/* Appends the steps of `more`, sharing their branches. */
void trz_script_extend (TrzListing *listing, TrzScript *script, const TrzScript *more);

/* Whether it may assign a name that `formula` reads. */
gboolean trz_script_affects (const TrzScript *script, const TrzFormula *formula);

/* One statement a line; "" if there are none. */
const char *trz_script_text (TrzListing *listing, const TrzScript *script);
