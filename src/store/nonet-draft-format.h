/* The editor's drafts as JSON, each a NonetVersion. */

#pragma once

#include <json-glib/json-glib.h>

#include "engine/nonet-editor.h"

G_BEGIN_DECLS

JsonObject *nonet_draft_format_write (const GPtrArray *drafts);
GPtrArray *nonet_draft_format_read (JsonObject *object, GError **error);

G_END_DECLS
