#include "config.h"

#include "core/nonet-error.h"

G_DEFINE_QUARK (nonet - error - quark, nonet_error)
