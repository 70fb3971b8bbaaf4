#include "draw/rith-look.h"

RithLook
rith_look_default (void)
{
  return (RithLook){ .set = rith_piece_set_find (RITH_DEFAULT_PIECE_SET),
                     .coordinates = TRUE,
                     .text_size = 14.5 };
}
