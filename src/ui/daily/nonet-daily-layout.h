/* Lays out a header, and under it the stages and the month: side by side if there is room, or else
 * stacked. The widget has these three children, in that order.
 */

#pragma once

#include <gtk/gtk.h>

GtkLayoutManager *nonet_daily_layout_new (void);
