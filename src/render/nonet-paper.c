#include "config.h"

#include "render/nonet-paper.h"

#include <langinfo.h>

#define LETTER_MILLIMETRES_WIDE 216

NonetPaper
nonet_paper_get_for_locale (void)
{
#ifdef __GLIBC__
  /* Only glibc knows about paper, and it gives the number in the place of a string. */
  union
  {
    char *string;
    unsigned int number;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  if (width.number == LETTER_MILLIMETRES_WIDE)
    return NONET_PAPER_LETTER;
#endif

  return NONET_PAPER_A4;
}

NonetPageSize
nonet_paper_get_size (NonetPaper paper)
{
  return paper == NONET_PAPER_LETTER ? (NonetPageSize){ 612, 792 }
                                     : (NonetPageSize){ 595.276, 841.89 };
}
