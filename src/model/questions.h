/* The types of the elements that ask something of the results. */
#pragma once

#include "model/description.h"

/* Behind trz_type_of_kind(). */
const TrzType *trz_question_type (TrzKind kind);
