/* NonetPalette: the colours of a board. */

#pragma once

#include "core/nonet-board.h"

G_BEGIN_DECLS

typedef enum
{
  NONET_THEME_LIGHT,
  NONET_THEME_DARK,
  NONET_THEME_LIGHT_CONTRAST,
  NONET_THEME_DARK_CONTRAST,
  NONET_THEME_INK,
} NonetTheme;

typedef struct _NonetPalette NonetPalette;

const NonetPalette *nonet_palette_get (NonetTheme theme);

G_END_DECLS
