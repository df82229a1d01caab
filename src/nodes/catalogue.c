#include "nodes/catalogue.h"

extern const TrzType trz_ag_type, trz_queue_type, trz_serv_type, trz_delay_type, trz_key_type,
    trz_creat_type, trz_delet_type, trz_send_type, trz_term_type;

static const TrzType *const types[] = {
  &trz_ag_type,    &trz_queue_type, &trz_serv_type, &trz_delay_type, &trz_key_type,
  &trz_creat_type, &trz_delet_type, &trz_send_type, &trz_term_type,
};

const TrzCatalogue *
trz_catalogue (void)
{
  static const TrzCatalogue catalogue = { types, G_N_ELEMENTS (types) };

  return &catalogue;
}
