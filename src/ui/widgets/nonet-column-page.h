/* NonetColumnPage: the base of a page that is one column, which scrolls if it must.
 *
 * The children in a template make up the column. "title" names the page for a screen reader, and a
 * "centered" column is narrower, and stands in the middle of the height.
 */

#pragma once

#include <adwaita.h>

#define NONET_TYPE_COLUMN_PAGE (nonet_column_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (NonetColumnPage, nonet_column_page, NONET, COLUMN_PAGE, AdwBin)

struct _NonetColumnPageClass
{
  AdwBinClass parent_class;
};
